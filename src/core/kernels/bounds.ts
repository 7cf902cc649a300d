import { inSlices, overChunk } from "./chunk";

export interface Bounds {
  min: number;
  max: number;
  /** The mean is `first + offset`. Kept apart, they lose nothing when the values share a large offset. */
  first: number;
  offset: number;
}

/** A quick first pass: the bounds that decide what is defined, and the centres that keep sums of squares accurate. */
export interface Extent {
  actual: Bounds;
  predicted: Bounds;
  residual: Bounds;
}

const enum Slot {
  Min,
  Max,
  First,
  /** Weighted, and about the first value. */
  Total,
  TotalWeight,
}

const widen = overChunk(({ actual, predicted, weight }) => (state: Float64Array, from: number, to: number) => {
  const first = state[Slot.First];
  // prettier-ignore
  let min = state[Slot.Min], max = state[Slot.Max], total = 0, totalWeight = 0;
  for (let i = from; i < to; i++) {
    const value = actual[i] - predicted[i];
    min = value < min ? value : min;
    max = value > max ? value : max;
    total += weight[i] * (value - first);
    totalWeight += weight[i];
  }
  state[Slot.Min] = min;
  state[Slot.Max] = max;
  state[Slot.Total] += total;
  state[Slot.TotalWeight] += totalWeight;
  return 0;
});

/** Of `values − minus`. */
export function scanBounds(values: Float64Array, minus?: Float64Array, weight?: Float64Array): Bounds {
  const first = minus ? values[0] - minus[0] : values[0];
  const state = Float64Array.of(first, first, first, 0, 0);
  inSlices({ actual: values, predicted: minus, weight }, widen, state);
  const [min, max, , total, totalWeight] = state;
  return { min, max, first, offset: totalWeight === 0 ? 0 : total / totalWeight };
}
