import type { Observations } from "../data/observations";
import { scanBounds, type Bounds, type Extent } from "../kernels/bounds";

export function extentOf({ actual, predicted, weight }: Observations): Extent {
  // Standardized residuals ignore weights, so the residuals' centre does too.
  return {
    actual: boundsOf(actual, undefined, weight),
    predicted: boundsOf(predicted, undefined, weight),
    residual: boundsOf(actual, predicted),
  };
}

/** A column is asked about by each model that shares it, and by the checks for gaps. Columns never change. */
const knownBounds = new WeakMap<Float64Array, Bounds>();

/** The offset is not finite if any value is not. */
export function boundsOf(values: Float64Array, minus?: Float64Array, weight?: Float64Array): Bounds {
  const isPlain = !minus && !weight;
  const known = isPlain && knownBounds.get(values);
  if (known) return known;
  const spread = scanBounds(values, minus, weight);
  if (isPlain) knownBounds.set(values, spread);
  return spread;
}

/** A computed variance is no safe test: that of 0.1, 0.1, 0.1 is not zero. */
export function isConstant({ min, max }: Bounds): boolean {
  return min === max;
}

export function largestSize({ min, max }: Bounds): number {
  return Math.max(Math.abs(min), Math.abs(max));
}

/** Whether a mean of values within these bounds is 0 but for rounding. */
export function isNearZero(mean: number, bounds: Bounds): boolean {
  return Math.abs(mean) <= 8 * Number.EPSILON * largestSize(bounds);
}
