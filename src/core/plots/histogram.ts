import { binResiduals, MAX_BINS } from "../kernels/bins";
import { definePass } from "../metrics/pass";
import type { Summary } from "../metrics/summary";
import type { Histogram, XY } from "../report/queries";
import { classicalStandardizer, roundingNoise, type Standardizer } from "../residuals/standardize";
import { drawableRange } from "./range";

const CURVE_POINTS = 161;

export function binsFor(rows: number): number {
  return Math.min(MAX_BINS, Math.max(5, Math.ceil(1.5 * Math.sqrt(rows))));
}

const residualRange = (summary: Summary) => drawableRange(summary.extent.residual, roundingNoise(summary));

export const residualCounts = definePass({ cost: 1.5 }, (summary: Summary) =>
  binResiduals(summary.data, residualRange(summary), binsFor(summary.rows)),
);

export function residualHistogram(summary: Summary): Histogram {
  const standardizer = classicalStandardizer(summary);
  const [low, high] = residualRange(summary);
  const counts = standardizer ? summary.once(residualCounts) : [summary.rows];
  const bins = counts.length;
  const width = (high - low) / bins;
  return {
    edges: Array.from({ length: bins + 1 }, (_, i) => low + i * width),
    counts,
    mean: standardizer?.center ?? summary.meanResidual,
    standardDeviation: standardizer?.scale ?? 0,
    normal: standardizer ? normalCurve(standardizer, low, high, summary.rows * width) : [],
  };
}

function normalCurve({ center, scale }: Standardizer, low: number, high: number, area: number): XY[] {
  // Beyond five deviations the curve is flat, and an outlier would leave the bell only a point or two.
  const [from, to] = [Math.max(low, center - 5 * scale), Math.min(high, center + 5 * scale)];
  return Array.from({ length: CURVE_POINTS }, (_, i) => {
    const x = from + ((to - from) * i) / (CURVE_POINTS - 1);
    return { x, y: (area * Math.exp(-0.5 * ((x - center) / scale) ** 2)) / (scale * Math.sqrt(2 * Math.PI)) };
  });
}
