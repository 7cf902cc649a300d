import { inSlices, overChunk } from "../kernels/chunk";
import type { Summary } from "../metrics/summary";
import type { Observations } from "../data/observations";
import type { Histogram, Range, XY } from "../report/queries";
import { classicalStandardizer, roundingNoise, type Standardizer } from "../residuals/standardize";
import { drawableRange } from "./range";

const MAX_BINS = 80;
const CURVE_POINTS = 161;

export function binsFor(rows: number): number {
  return Math.min(MAX_BINS, Math.max(5, Math.ceil(1.5 * Math.sqrt(rows))));
}

/** Residuals outside the range count in the bin at that end. */
export const binResiduals = overChunk(({ actual, predicted }) => {
  const counts = new Uint32Array(MAX_BINS);
  const count = (numbers: Float64Array, from: number, to: number) => {
    // prettier-ignore
    const low = numbers[0], perUnit = numbers[1], last = numbers[2];
    for (let i = from; i < to; i++) {
      const place = (actual[i] - predicted[i] - low) * perUnit;
      counts[(place > 0 ? (place < last ? place : last) : 0) | 0]++;
    }
    return 0;
  };
  return (data: Observations, [low, high]: Range, bins: number): number[] => {
    counts.fill(0);
    const numbers = Float64Array.of(low, bins / (high - low), bins - 1);
    inSlices({ actual: data.actual, predicted: data.predicted }, count, numbers);
    return [...counts.subarray(0, bins)];
  };
});

const residualRange = (summary: Summary) => drawableRange(summary.extent.residual, roundingNoise(summary));

/** For `Summary.once`. */
export function residualCounts(summary: Summary): number[] {
  return binResiduals(summary.data, residualRange(summary), binsFor(summary.rows));
}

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
  // Beyond five deviations the curve is flat, and a wild row would leave the bell only a point or two.
  const [from, to] = [Math.max(low, center - 5 * scale), Math.min(high, center + 5 * scale)];
  return Array.from({ length: CURVE_POINTS }, (_, i) => {
    const x = from + ((to - from) * i) / (CURVE_POINTS - 1);
    return { x, y: (area * Math.exp(-0.5 * ((x - center) / scale) ** 2)) / (scale * Math.sqrt(2 * Math.PI)) };
  });
}
