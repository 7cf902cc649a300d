import type { Observations } from "../data/observations";
import type { ScatterAxes } from "../kernels/grid";
import { TopK } from "../statistics/top-k";

/** Each selected row is drawn as a point in every plot. */
const MAX_SELECTED = 5000;

/** Tells whether the row at a position lies inside the axes' window. */
export function insideWindow({ actual, predicted }: Observations, axes: ScatterAxes): (position: number) => boolean {
  const [[left, right], [bottom, top]] = [axes.window.x, axes.window.y];
  return (position) => {
    const x = axes.x ? axes.x[position] : position + 1;
    const y = axes.y === "residual" ? actual[position] - predicted[position] : actual[position];
    return x >= left && x <= right && y >= bottom && y <= top;
  };
}

/** Counts the rows inside the axes' window, and finds the positions of those with the largest errors. */
export function boxedPositions(data: Observations, axes: ScatterAxes): { count: number; positions: number[] } {
  const isInside = insideWindow(data, axes);
  const worst = new TopK(MAX_SELECTED);
  let count = 0;
  for (let position = 0; position < data.actual.length; position++) {
    if (!isInside(position)) continue;
    count++;
    worst.offer(position, Math.abs(data.actual[position] - data.predicted[position]));
  }
  return { count, positions: worst.positions() };
}
