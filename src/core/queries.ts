import type { FlaggedRow, Outliers } from "./report";

/** What a view may ask about the latest report, and what it gets. Every answer is plain JSON of bounded size. */
export interface Queries {
  scatter: { query: ModelQuery & { plot: ScatterPlot; robust: boolean; window?: PlotWindow }; answer: Scatter };
  histogram: { query: ModelQuery; answer: Histogram };
  flags: { query: ModelQuery & { threshold: number; robust: boolean; limit: number }; answer: Flags };
}

export type QueryKind = keyof Queries;
export type Query<Kind extends QueryKind = QueryKind> = { [K in Kind]: { kind: K } & Queries[K]["query"] }[Kind];
export type Answer<Kind extends QueryKind = QueryKind> = Queries[Kind]["answer"];

interface ModelQuery {
  /** An index into the report's `models`. */
  model: number;
}

/**
 * `residuals`: residual against predicted. `run`: residual against position, from 1.
 * `standardized`: z against predicted. `fit`: actual against predicted.
 */
export type ScatterPlot = "residuals" | "run" | "standardized" | "fit";

export type Range = [low: number, high: number];

export interface PlotWindow {
  x: Range;
  y: Range;
}

export interface Scatter {
  /** The window asked for, or else the tight bounds of all rows. Never of zero width or height. */
  window: PlotWindow;
  /** Rows inside the window. Each is among `points` or counted in `density`. */
  rows: number;
  /** Sorted by x. Every row when there is no `density`; otherwise the worst rows and those that lie apart. */
  points: PlotPoint[];
  density?: Density;
  /** A smooth of y against x, for `residuals` and `run`. Empty when there are too few rows. */
  trend: XY[];
  /** The mean actual value: the baseline of the `fit` plot. */
  meanActual: number;
}

export interface XY {
  x: number;
  y: number;
}

export interface PlotPoint extends XY, Omit<FlaggedRow, "z"> {
  /** Null when the residuals do not vary. The `standardized` plot then has no rows. */
  z: number | null;
}

/** Rows per cell of a grid that spans the window. Cell (column, row) is at `row * columns + column`; row 0 is lowest. */
export interface Density {
  columns: number;
  rows: number;
  counts: number[];
}

export interface Histogram {
  /** One more edge than there are counts. */
  edges: number[];
  counts: number[];
  mean: number;
  standardDeviation: number;
  /** The normal curve of that mean and deviation, in rows per bin. Empty when the residuals do not vary. */
  normal: XY[];
}

/** The outliers under a view's own threshold and kind of z. */
export interface Flags extends Omit<Outliers, "rows"> {
  /** Rows with |z| above the threshold, and how many normal errors would give. */
  beyond: { count: number; expected: number };
  /** The names of the columns in `cells`: all but the actual and predicted ones, up to a limit. */
  otherColumns: string[];
  /** The worst of those rows, up to the query's limit and at most 1,000. */
  rows: (FlaggedRow & { cells: string[] })[];
}
