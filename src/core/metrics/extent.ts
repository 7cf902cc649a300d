import { inSlices, overChunk } from "../kernels/chunk";
import type { Observations } from "../data/observations";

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

/** A column is asked about by each model that shares it, and by the checks for gaps. Columns never change. */
const knownSpreads = new WeakMap<Float64Array, Spread>();

/** The offset is not finite if any value is not. */
export function spreadOf(values: Float64Array, minus?: Float64Array, weight?: Float64Array): Spread {
  const isPlain = !minus && !weight;
  const known = isPlain && knownSpreads.get(values);
  if (known) return known;
  const first = minus ? values[0] - minus[0] : values[0];
  const tally = Float64Array.of(first, first, 0, 0, first);
  inSlices({ actual: values, predicted: minus, weight }, widen, tally);
  const [min, max, total, totalWeight] = tally;
  const spread = { min, max, first, offset: totalWeight === 0 ? 0 : total / totalWeight };
  if (isPlain) knownSpreads.set(values, spread);
  return spread;
}

/** `tally` holds the least and greatest value, the weighted total about the first, the total weight, and the first. */
const widen = overChunk(({ actual, predicted, weight }) => (tally: Float64Array, from: number, to: number) => {
  const first = tally[4];
  // prettier-ignore
  let min = tally[0], max = tally[1], total = 0, totalWeight = 0;
  for (let i = from; i < to; i++) {
    const value = actual[i] - predicted[i];
    min = value < min ? value : min;
    max = value > max ? value : max;
    total += weight[i] * (value - first);
    totalWeight += weight[i];
  }
  tally[0] = min;
  tally[1] = max;
  tally[2] += total;
  tally[3] += totalWeight;
  return 0;
});

/** A computed variance is no safe test: that of 0.1, 0.1, 0.1 is not zero. */
export function isConstant({ min, max }: Spread): boolean {
  return min === max;
}

export function largestSize({ min, max }: Spread): number {
  return Math.max(Math.abs(min), Math.abs(max));
}
