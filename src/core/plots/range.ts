import type { Range } from "../report/queries";

/** The bounds, moved apart if they are within `noise` of each other: an axis needs some length. */
export function drawableRange({ min, max }: { min: number; max: number }, noise = 0): Range {
  if (max - min > noise) return [min, max];
  const margin = Math.abs(max) > noise ? Math.abs(max) / 10 : Math.max(1, 2 * noise);
  return [min - margin, max + margin];
}

/** The bounds of the finite values, or zero where there are none. */
export function finiteBounds(values: Float64Array): { min: number; max: number } {
  let [min, max] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    if (values[i] < min && values[i] > -Infinity) min = values[i];
    if (values[i] > max && values[i] < Infinity) max = values[i];
  }
  return min <= max ? { min, max } : { min: 0, max: 0 };
}
