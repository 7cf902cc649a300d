import { largestSize } from "../metrics/extent";
import type { Summary } from "../metrics/summary";
import type { Observations } from "../data/observations";
import { quantile } from "../statistics/quantiles";

/** z = (residual − center) / scale. */
export interface Standardizer {
  center: number;
  scale: number;
}

/** Makes a median absolute deviation estimate the standard deviation of normal errors. */
export const MAD_TO_SD = 1.4826;

/** Residuals closer than this differ only by how the values were rounded to binary. */
export function roundingNoise({ extent }: Summary): number {
  return 64 * Number.EPSILON * Math.max(largestSize(extent.actual), largestSize(extent.predicted));
}

/** Null when the residuals have no spread to measure against. */
export function classicalStandardizer(summary: Summary): Standardizer | null {
  const { min, max, first, offset } = summary.extent.residual;
  const scale = Math.sqrt(summary.sums.unweightedEE / (summary.rows - 1));
  const varies = max - min > roundingNoise(summary) && scale > 0 && Number.isFinite(scale);
  return varies ? { center: first + offset, scale } : null;
}

/** From medians, so that one huge error cannot hide the others. Null when most residuals are equal. */
export function robustStandardizer({ actual, predicted }: Observations, summary: Summary): Standardizer | null {
  const center = quantile({ of: actual, minus: predicted }, 0.5);
  const deviation = quantile({ of: actual, minus: predicted, center, absolute: true }, 0.5);
  return deviation > roundingNoise(summary) ? { center, scale: MAD_TO_SD * deviation } : null;
}
