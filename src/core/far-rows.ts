import { inSlices, overChunk, SLICE_ROWS } from "./chunk";
import type { Observations } from "./observations";

/** The residuals that are of no interest: those strictly between the two. It may widen as rows are visited. */
export interface Ordinary {
  low: number;
  high: number;
}

type Visit = (position: number, residual: number) => void;

const visitSlice = overChunk(({ actual, predicted }) => {
  const far = new Uint32Array(SLICE_ROWS);
  return ({ ordinary, visit }: { ordinary: Ordinary; visit: Visit }, from: number, to: number, base: number) => {
    const { low, high } = ordinary;
    let count = 0;
    for (let i = from; i < to; i++) {
      const residual = actual[i] - predicted[i];
      far[count] = i;
      count += +(residual <= low) | +(residual >= high);
    }
    for (let at = 0; at < count; at++) visit(base + far[at], actual[far[at]] - predicted[far[at]]);
  };
});

/** Visits, in order, the few rows whose residuals are not ordinary. */
export function visitFarRows({ actual, predicted }: Observations, ordinary: Ordinary, visit: Visit): void {
  inSlices({ actual, predicted }, visitSlice, { ordinary, visit });
}
