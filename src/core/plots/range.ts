import type { Range } from "../queries";

/** The bounds, moved apart if they are within `noise` of each other: an axis needs some length. */
export function drawableRange({ min, max }: { min: number; max: number }, noise = 0): Range {
  if (max - min > noise) return [min, max];
  const margin = Math.abs(max) > noise ? Math.abs(max) / 10 : Math.max(1, 2 * noise);
  return [min - margin, max + margin];
}
