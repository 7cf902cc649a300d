import type { Summary } from "../metrics/summary";
import type { Observations } from "../observations";
import type { Histogram, Range, XY } from "../queries";
import { classicalStandardizer, roundingNoise, type Standardizer } from "../standardize";
import { drawableRange } from "./range";

const MAX_BINS = 80;
const CURVE_POINTS = 161;

export function binsFor(rows: number): number {
  return Math.min(MAX_BINS, Math.max(5, Math.ceil(1.5 * Math.sqrt(rows))));
}

/** Residuals outside the range count in the bin at that end. */
export function binResiduals({ actual, predicted }: Observations, [low, high]: Range, bins: number): number[] {
  const perUnit = bins / (high - low);
  const counts = new Uint32Array(bins);
  for (let i = 0; i < actual.length; i++) {
    counts[Math.max(0, Math.min(bins - 1, (actual[i] - predicted[i] - low) * perUnit)) | 0]++;
  }
  return [...counts];
}

export function residualHistogram(summary: Summary): Histogram {
  const standardizer = classicalStandardizer(summary);
  const [low, high] = drawableRange(summary.extent.residual, roundingNoise(summary));
  const bins = standardizer ? binsFor(summary.rows) : 1;
  const width = (high - low) / bins;
  return {
    edges: Array.from({ length: bins + 1 }, (_, i) => low + i * width),
    counts: binResiduals(summary.data, [low, high], bins),
    mean: standardizer?.center ?? summary.meanResidual,
    standardDeviation: standardizer?.scale ?? 0,
    normal: standardizer ? normalCurve(standardizer, low, high, summary.rows * width) : [],
  };
}

function normalCurve({ center, scale }: Standardizer, low: number, high: number, area: number): XY[] {
  // Beyond five deviations the curve is flat, and a wild row would leave the bell only a point or two.
  const [from, to] = [Math.max(low, center - 5 * scale), Math.min(high, center + 5 * scale)];
  return Array.from({ length: CURVE_POINTS }, (_, i) => {
    const x = from + ((to - from) * i) / (CURVE_POINTS - 1);
    return { x, y: (area * Math.exp(-0.5 * ((x - center) / scale) ** 2)) / (scale * Math.sqrt(2 * Math.PI)) };
  });
}
