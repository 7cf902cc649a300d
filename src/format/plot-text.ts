import type { Histogram, PlotPoint, Range, Scatter, ScatterPlot } from "../core/report/queries";
import type { FlaggedRow, ModelReport } from "../core/report/report";
import { counted, formatCount, formatNumber, placeText } from "./numbers";
import { shortName } from "./short-name";
import { formatTime } from "./time";

export type Plot = ScatterPlot | "histogram" | "qq" | "autocorrelation" | "timeline" | "distributions" | HorizonPlot;
export type HorizonPlot = "horizons" | "coverage";
type Columns = Pick<ModelReport, "actual" | "predicted">;

export const PLOT_TITLES: Record<Plot, string> = {
  residuals: "Residuals against predicted",
  fit: "Actual against predicted",
  run: "Residuals in order",
  histogram: "Distribution of residuals",
  standardized: "Standardized residuals",
  feature: "Residuals by column",
  qq: "Q–Q plot",
  autocorrelation: "Autocorrelation",
  timeline: "Timeline",
  distributions: "Residuals of each model",
  horizons: "Error by horizon",
  coverage: "Interval coverage by horizon",
};

export interface AxisTitles {
  x: string;
  y: string;
}

interface AxisOptions {
  robust?: boolean;
  /** The column along x, for the plots that take one. Without it, rows go by their position. */
  along?: string;
  /** The names that a shortened one must be told from. */
  names?: string[];
}

/** The characters that fit along the side of the smallest plot. */
const AXIS_TITLE_LENGTH = 26;

export function axisTitles(
  plot: Exclude<Plot, HorizonPlot>,
  columns: Columns,
  { robust, along, names = [] }: AxisOptions = {},
): AxisTitles {
  const shortened = (name: string, length: number) => shortName(name, names, length);
  const column = shortened(along ?? "position", AXIS_TITLE_LENGTH);
  const actual = shortened(columns.actual, AXIS_TITLE_LENGTH);
  const predicted = shortened(columns.predicted, AXIS_TITLE_LENGTH);
  const beside = (name: string, other: string) =>
    shortened(name, Math.max(AXIS_TITLE_LENGTH / 2, AXIS_TITLE_LENGTH - other.length) - 2);
  const residual = `${beside(columns.actual, columns.predicted)} − ${beside(columns.predicted, columns.actual)}`;
  return {
    residuals: { x: predicted, y: residual },
    fit: { x: predicted, y: actual },
    run: { x: column, y: residual },
    feature: { x: column, y: residual },
    histogram: { x: residual, y: "rows" },
    standardized: { x: predicted, y: robust ? "robust z" : "z" },
    qq: { x: "normal quantile", y: "z" },
    autocorrelation: { x: "steps apart", y: "correlation" },
    timeline: { x: column, y: actual },
    distributions: { x: "actual − predicted", y: "% of rows" },
  }[plot];
}

export function formatZ(z: number | null): string {
  if (z === null) return "undefined";
  return Math.abs(z) < 100 ? z.toFixed(2) : formatNumber(z);
}

export function describeValues({ actual, predicted, residual }: Omit<FlaggedRow, "z">): string[] {
  return [
    `Actual: ${formatNumber(actual)}`,
    `Predicted: ${formatNumber(predicted)}`,
    `Residual: ${formatNumber(residual)}`,
  ];
}

export function describePoint(point: PlotPoint): string[] {
  return [...describeValues(point), `z: ${formatZ(point.z)}`];
}

/** Whole numbers are left unrounded, since they may be years or positions. */
export function formatCoordinate(value: number, isTime = false): string {
  if (isTime) return formatTime(value);
  return Number.isSafeInteger(value) ? String(value) : formatNumber(value);
}

export function fromTo([low, high]: Range, isTime = false): string {
  return `from ${formatCoordinate(low, isTime)} to ${formatCoordinate(high, isTime)}`;
}

export function describeWorst(rows: Omit<FlaggedRow, "z">[]): string {
  const worst = rows.reduce((a, b) => (Math.abs(b.residual) > Math.abs(a.residual) ? b : a));
  return `The largest error is on ${placeText(worst)}. ${describeValues(worst).join(", ")}.`;
}

/** What a scatter plot shows, for someone who cannot see it. */
export function summarizeScatter(plot: ScatterPlot, scatter: Scatter, { x, y }: AxisTitles): string {
  const { window, rows, points, trend, xIsTime } = scatter;
  if (points.length === 0 && rows === 0) return `${PLOT_TITLES[plot]}: no rows to show.`;
  const sentences = [
    `${PLOT_TITLES[plot]}: ${counted(rows, "row")}, with ${x} ${fromTo(window.x, xIsTime)} and ${y} ${fromTo(window.y)}.`,
  ];
  if (trend.length > 0) sentences.push(`The trend goes ${fromTo([trend[0].y, trend[trend.length - 1].y])}.`);
  if (plot === "fit") sentences.push(`The mean actual value is ${formatNumber(scatter.meanActual)}.`);
  if (points.length > 0) sentences.push(describeWorst(points));
  return sentences.join(" ");
}

export function describeBin({ edges, counts }: Histogram, bin: number): string {
  return `${counted(counts[bin], "row")} ${fromTo([edges[bin], edges[bin + 1]])}`;
}

export function summarizeHistogram(histogram: Histogram): string {
  const { edges, counts, mean, standardDeviation } = histogram;
  return (
    `${PLOT_TITLES.histogram}: ${formatCount(counts.length)} bins ${fromTo([edges[0], edges[counts.length]])}, ` +
    `with mean ${formatNumber(mean)} and standard deviation ${formatNumber(standardDeviation)}. ` +
    `The fullest holds ${describeBin(histogram, counts.indexOf(Math.max(...counts)))}.`
  );
}
