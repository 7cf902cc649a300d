import type { Histogram, PlotPoint, Scatter, ScatterPlot } from "../core/queries";
import type { ModelReport } from "../core/report";
import { counted, formatCount, formatNumber, placeText } from "./numbers";

export type Plot = ScatterPlot | "histogram";
type Columns = Pick<ModelReport, "actual" | "predicted">;

export const PLOT_TITLES: Record<Plot, string> = {
  residuals: "Residuals against predicted",
  fit: "Actual against predicted",
  run: "Residuals in order",
  histogram: "Distribution of residuals",
  standardized: "Standardized residuals",
};

/** The characters that fit along the side of the smallest plot. */
const AXIS_TITLE_LENGTH = 26;

/** Cuts the middle, since long column names often differ only at one end. */
function shortened(text: string, length: number): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  const kept = Math.floor((length - 1) / 2);
  return [...characters.slice(0, kept), "…", ...characters.slice(-kept)].join("");
}

export function axisTitles(plot: Plot, columns: Columns, robust = false): { x: string; y: string } {
  const actual = shortened(columns.actual, AXIS_TITLE_LENGTH);
  const predicted = shortened(columns.predicted, AXIS_TITLE_LENGTH);
  const beside = (name: string, other: string) =>
    shortened(name, Math.max(AXIS_TITLE_LENGTH / 2, AXIS_TITLE_LENGTH - other.length) - 2);
  const residual = `${beside(columns.actual, columns.predicted)} − ${beside(columns.predicted, columns.actual)}`;
  return {
    residuals: { x: predicted, y: residual },
    fit: { x: predicted, y: actual },
    run: { x: "position", y: residual },
    histogram: { x: residual, y: "rows" },
    standardized: { x: predicted, y: robust ? "robust z" : "z" },
  }[plot];
}

export function formatZ(z: number | null): string {
  if (z === null) return "undefined";
  return Math.abs(z) < 100 ? z.toFixed(2) : formatNumber(z);
}

export function describePoint({ actual, predicted, residual, z }: PlotPoint): string[] {
  return [
    `Actual: ${formatNumber(actual)}`,
    `Predicted: ${formatNumber(predicted)}`,
    `Residual: ${formatNumber(residual)}`,
    `z: ${formatZ(z)}`,
  ];
}

function fromTo(low: number, high: number): string {
  return `from ${formatNumber(low)} to ${formatNumber(high)}`;
}

/** What a scatter plot shows, for someone who cannot see it. */
export function summarizeScatter(plot: ScatterPlot, scatter: Scatter, columns: Columns): string {
  const { window, rows, points, trend } = scatter;
  if (points.length === 0 && rows === 0) return `${PLOT_TITLES[plot]}: no rows to show.`;
  const { x, y } = axisTitles(plot, columns);
  const sentences = [
    `${PLOT_TITLES[plot]}: ${counted(rows, "row")}, with ${x} ${fromTo(...window.x)} and ${y} ${fromTo(...window.y)}.`,
  ];
  if (trend.length > 0) sentences.push(`The trend goes ${fromTo(trend[0].y, trend[trend.length - 1].y)}.`);
  if (plot === "fit") sentences.push(`The mean actual value is ${formatNumber(scatter.meanActual)}.`);
  if (points.length > 0) {
    const worst = points.reduce((a, b) => (Math.abs(b.residual) > Math.abs(a.residual) ? b : a));
    sentences.push(`The largest error is on ${placeText(worst)}. ${describePoint(worst).join(", ")}.`);
  }
  return sentences.join(" ");
}

export function describeBin({ edges, counts }: Histogram, bin: number): string {
  return `${counted(counts[bin], "row")} ${fromTo(edges[bin], edges[bin + 1])}`;
}

export function summarizeHistogram(histogram: Histogram): string {
  const { edges, counts, mean, standardDeviation } = histogram;
  return (
    `${PLOT_TITLES.histogram}: ${formatCount(counts.length)} bins ${fromTo(edges[0], edges[counts.length])}, ` +
    `with mean ${formatNumber(mean)} and standard deviation ${formatNumber(standardDeviation)}. ` +
    `The fullest holds ${describeBin(histogram, counts.indexOf(Math.max(...counts)))}.`
  );
}
