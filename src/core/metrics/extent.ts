import type { Observations } from "../observations";

export interface Spread {
  min: number;
  max: number;
  /** The mean is `first + offset`. Kept apart, they lose nothing when the values share a large offset. */
  first: number;
  offset: number;
}

/** A quick first pass: the bounds that decide what is defined, and the centres that keep sums of squares accurate. */
export interface Extent {
  actual: Spread;
  predicted: Spread;
  residual: Spread;
}

export function extentOf({ actual, predicted, weight }: Observations): Extent {
  // Standardized residuals ignore weights, so the residuals' centre does too.
  return {
    actual: spreadOf(actual, undefined, weight),
    predicted: spreadOf(predicted, undefined, weight),
    residual: spreadOf(actual, predicted),
  };
}

export function spreadOf(values: Float64Array, minus?: Float64Array, weight?: Float64Array): Spread {
  const first = minus ? values[0] - minus[0] : values[0];
  let min = first;
  let max = first;
  let total = 0;
  let totalWeight = 0;
  for (let i = 0; i < values.length; i++) {
    const value = minus ? values[i] - minus[i] : values[i];
    const mass = weight ? weight[i] : 1;
    if (value < min) min = value;
    if (value > max) max = value;
    total += mass * (value - first);
    totalWeight += mass;
  }
  return { min, max, first, offset: total / totalWeight || 0 };
}

/** A computed variance is no safe test: that of 0.1, 0.1, 0.1 is not zero. */
export function isConstant({ min, max }: Spread): boolean {
  return min === max;
}

export function largestSize({ min, max }: Spread): number {
  return Math.max(Math.abs(min), Math.abs(max));
}
