import { movedInto, sum } from "../statistics/vectors";
import { inSlices, overChunk, SLICE_ROWS } from "./chunk";

/** The values `of[i] − minus[i] − center`, or their sizes, described so that no array of them need be made. */
export interface Differences {
  of: Float64Array;
  minus?: Float64Array;
  center?: number;
  absolute?: boolean;
  weight?: Float64Array;
}

export interface Narrowed {
  values: Float64Array;
  weights?: Float64Array;
  /** The count or weight of the values under these, and of all. */
  below: number;
  total: number;
}

const enum Slot {
  Center,
  IsAbsolute,
  Middle,
  Reach,
  Below,
}

/** Keeps the values within `reach` of `middle`. */
export const collect = overChunk(({ actual, predicted, weight: weightsInChunk }) => {
  const [valuesAside, weightsAside] = [new Float64Array(SLICE_ROWS), new Float64Array(SLICE_ROWS)];
  const setAside = (state: Float64Array, from: number, to: number) => {
    // prettier-ignore
    const center = state[Slot.Center], absolute = state[Slot.IsAbsolute] > 0,
      middle = state[Slot.Middle], reach = state[Slot.Reach];
    // prettier-ignore
    let count = 0, below = 0;
    for (let i = from; i < to; i++) {
      const difference = actual[i] - predicted[i] - center;
      const size = Math.abs(difference);
      const value = absolute ? size : difference;
      // Written without branches, which would often be mispredicted.
      valuesAside[count] = value;
      weightsAside[count] = weightsInChunk[i];
      count += +(Math.abs(value - middle) <= reach);
      below += weightsInChunk[i] * +(value - middle < -reach);
    }
    state[Slot.Below] += below;
    return count;
  };

  return (
    { of, minus, center = 0, absolute = false, weight }: Differences,
    middle: number,
    reach: number,
  ): Narrowed => {
    const state = Float64Array.of(center, +absolute, middle, reach, 0);
    let values: Float64Array = new Float64Array(reach === Infinity ? of.length : Math.ceil(of.length / 32));
    let weights: Float64Array | undefined = weight && new Float64Array(values.length);
    let kept = 0;
    inSlices({ actual: of, predicted: minus, weight }, setAside, state, (count) => {
      if (kept + count > values.length) {
        values = movedInto(new Float64Array(2 * (kept + count)), values);
        weights &&= movedInto(new Float64Array(values.length), weights);
      }
      values.set(valuesAside.subarray(0, count), kept);
      weights?.set(weightsAside.subarray(0, count), kept);
      kept += count;
    });
    return {
      values: values.subarray(0, kept),
      weights,
      below: state[Slot.Below],
      total: weight ? sum(weight) : of.length,
    };
  };
});
