import type { Observations } from "../data/observations";
import type { Range } from "../report/queries";
import { inSlices, overChunk } from "./chunk";

export const MAX_BINS = 80;

const enum Slot {
  Low,
  BinsPerUnit,
  LastBin,
}

/** Residuals outside the range count in the bin at that end. */
export const binResiduals = overChunk(({ actual, predicted }) => {
  const counts = new Uint32Array(MAX_BINS);
  const count = (state: Float64Array, from: number, to: number) => {
    // prettier-ignore
    const low = state[Slot.Low], perUnit = state[Slot.BinsPerUnit], last = state[Slot.LastBin];
    for (let i = from; i < to; i++) {
      const place = (actual[i] - predicted[i] - low) * perUnit;
      counts[(place > 0 ? (place < last ? place : last) : 0) | 0]++;
    }
    return 0;
  };
  return (data: Observations, [low, high]: Range, bins: number): number[] => {
    counts.fill(0);
    const state = Float64Array.of(low, bins / (high - low), bins - 1);
    inSlices({ actual: data.actual, predicted: data.predicted }, count, state);
    return [...counts.subarray(0, bins)];
  };
});
