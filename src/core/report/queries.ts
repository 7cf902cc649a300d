import type { Breakdown, FlaggedRow, Outliers } from "./report";

/** What a view may ask about the latest report, and what it gets. Every answer is plain JSON of bounded size. */
export interface Queries {
  /** The rows numbered in `include` are among the points even where the others are drawn as density. */
  scatter: { query: PlotQuery & { window?: PlotWindow; include?: number[] }; answer: Scatter };
  /** The rows inside a box on a scatter plot, whether they are drawn as points or as density. */
  box: { query: PlotQuery & { window: PlotWindow }; answer: BoxedRows };
  /** The flagged rows without their cells, and so more of them than `flags` gives. */
  marks: { query: ModelQuery & { threshold: number; robust: boolean }; answer: Marks };
  qq: { query: ModelQuery; answer: QuantilePlot };
  autocorrelation: { query: ModelQuery; answer: Autocorrelation };
  /**
   * With several series, `series` is the label of the one to draw, and the default is the first. Where a time has
   * several forecasts, `horizon` picks one, and the default is the latest.
   */
  timeline: { query: ModelQuery & { series?: string; horizon?: number; window?: Range }; answer: Timeline };
  /** The first 100 series whose labels hold `search`, in order of a metric's id or "rows": worst or most first, unless `isReversed`. */
  series: { query: ModelQuery & { sortBy: string; isReversed?: boolean; search?: string }; answer: Breakdown };
  /** The model and its rivals for the same target. `order` has the places of all models, those to draw first. */
  distributions: { query: ModelQuery & { order: number[] }; answer: Distributions };
  breakdown: { query: ModelQuery & { column: string }; answer: Breakdown };
  /** A fit's table of predictions, a page at a time. `from` counts rows from 0. */
  predictions: { query: ModelQuery & { from: number }; answer: Predictions };
  histogram: { query: ModelQuery; answer: Histogram };
  /** `whole` is for an export: as many rows as the limit says, with all their other cells uncut. */
  flags: { query: ModelQuery & { threshold: number; robust: boolean; limit: number; whole?: boolean }; answer: Flags };
}

export type QueryKind = keyof Queries;
export type Query<Kind extends QueryKind = QueryKind> = { [K in Kind]: { kind: K } & Queries[K]["query"] }[Kind];
export type Answer<Kind extends QueryKind = QueryKind> = Queries[Kind]["answer"];
/** Resolves to null when the report was replaced or cancelled first. */
export type Ask = (query: Query) => Promise<Answer | null>;

interface ModelQuery {
  /** An index into the report's `models`. */
  model: number;
}

interface PlotQuery extends ModelQuery {
  plot: ScatterPlot;
  robust: boolean;
  /** For the `feature` plot. It must be numeric. */
  column?: string;
}

export interface BoxedRows {
  count: number;
  /** Their numbers, from 1. Of more than 5,000, those with the largest errors. */
  rows: number[];
}

export interface Marks {
  count: number;
  /** Worst first, at most 10,000. */
  rows: FlaggedRow[];
}

/**
 * `residuals`: residual against predicted. `run`: residual against the order column, or else position, from 1.
 * `standardized`: z against predicted. `fit`: actual against predicted. `feature`: residual against any column.
 */
export type ScatterPlot = "residuals" | "run" | "standardized" | "fit" | "feature";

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
  /** A smooth of y against x, for `residuals`, `run` and `feature`. Empty when there are too few rows. */
  trend: XY[];
  /** The mean actual value: the baseline of the `fit` plot. */
  meanActual: number;
  /** Whether x is a time, in milliseconds since 1970, to be shown in UTC. */
  xIsTime?: boolean;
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

/** Standardized residuals (y) against the normal quantiles (x) of their ranks. Normal errors lie on y = x. */
export interface QuantilePlot {
  /** Sorted. Thinned in the middle when there are many rows, never at the ends. Empty when the residuals do not vary. */
  points: XY[];
}

export interface Autocorrelation {
  /** The correlation of residuals 1, 2, … steps apart, within each series. Empty when there are too few steps. */
  values: number[];
  /** Independent errors stay within ± this at 95% of lags. */
  bound: number;
  /** Where the horizon is known: the one whose errors these are, and how many lags may be correlated by nature. */
  ahead?: { horizon: number; naturalLags: number };
}

/** One series over time. Past a few thousand rows, each stretch of time is drawn by its extreme rows. */
export interface Timeline {
  /** The one drawn, and the labels of the first 1,000. Absent without a series column. */
  series?: { shown: string; all: string[] };
  xIsTime?: boolean;
  rows: number;
  /** Where a time has several forecasts: the horizons that can be drawn. */
  horizons?: number[];
  /** For rows that form no series, in place of `points`: the means of each `period`, which is at `x`. */
  means?: { period: string; points: { x: number; rows: number; actual: number; predicted: number }[] };
  /** Sorted by x. The bounds are those of the widest prediction interval. */
  points: (FlaggedPlace & { x: number; lower?: number; upper?: number })[];
}

type FlaggedPlace = Omit<FlaggedRow, "z">;

export interface Distributions {
  /** Up to eight models, in the order asked for. `y` is the share of rows in the bin centred on `x`. */
  curves: { name: string; points: XY[] }[];
  /** How many models have that target. */
  outOf: number;
}

export interface Predictions {
  header: string[];
  rows: string[][];
  /** The rows of all pages. */
  total: number;
}
