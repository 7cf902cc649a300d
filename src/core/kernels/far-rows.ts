import type { Observations } from "../data/observations";
import { inSlices, overChunk, SLICE_ROWS } from "./chunk";

/** The residuals that are of no interest: those strictly between the two. It may widen as rows are visited. */
export interface Ordinary {
  low: number;
  high: number;
}

const enum Slot {
  Low,
  High,
}

/** Visits, in order, the few rows whose residuals are not ordinary. */
export const visitFarRows = overChunk(({ actual, predicted }) => {
  const far = new Uint32Array(SLICE_ROWS);
  const findFar = (bounds: Float64Array, from: number, to: number) => {
    // prettier-ignore
    const low = bounds[Slot.Low], high = bounds[Slot.High];
    let count = 0;
    for (let i = from; i < to; i++) {
      const residual = actual[i] - predicted[i];
      far[count] = i;
      count += +(residual <= low) | +(residual >= high);
    }
    return count;
  };
  return (data: Observations, ordinary: Ordinary, visit: (position: number, residual: number) => void): void => {
    const bounds = Float64Array.of(ordinary.low, ordinary.high);
    inSlices({ actual: data.actual, predicted: data.predicted }, findFar, bounds, (count, base) => {
      for (let at = 0; at < count; at++) visit(base + far[at], actual[far[at]] - predicted[far[at]]);
      bounds[Slot.Low] = ordinary.low;
      bounds[Slot.High] = ordinary.high;
    });
  };
});
