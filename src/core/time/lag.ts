/** A distance in time: in a history's points, or with `stepOf` in the calendar's steps. */
export interface Lag {
  length: number;
  stepOf?: Float64Array;
}

/** The point that is `length` steps before, in the series that starts at `from`. It is -1 where the table lacks it. */
export function pointBefore(point: number, from: number, length: number, stepOf?: Float64Array): number {
  if (!stepOf) return point - length >= from ? point - length : -1;
  let source = Math.max(from, point - length);
  while (stepOf[source] < stepOf[point] - length) source++;
  return stepOf[point] - stepOf[source] === length ? source : -1;
}
