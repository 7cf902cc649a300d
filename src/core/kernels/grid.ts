import type { Observations } from "../data/observations";
import type { PlotWindow } from "../report/queries";
import { TopK } from "../statistics/top-k";
import { inSlices, overChunk, SLICE_ROWS } from "./chunk";

/** Chart.js draws this many points in a frame or two. */
export const MAX_POINTS = 3000;
const WORST_POINTS = 300;
/** An enum, so that the sizes are built into the loop over rows. */
export const enum Grid {
  Columns = 120,
  Rows = 80,
}

export interface ScatterAxes {
  /** Positions, from 1, when absent. */
  x?: Float64Array;
  y: "actual" | "residual";
  window: PlotWindow;
}

const enum Slot {
  Floor,
  Center,
  HasX,
  PlotsResidual,
  Left,
  Right,
  Bottom,
  Top,
}

/** Counts the rows in each cell, and finds the worst. The arrays that it gives hold only until the next call. */
export const countInGrid = overChunk(({ actual, predicted, x: xs }) => {
  const counts = new Uint32Array(Grid.Columns * Grid.Rows);
  const lastInCell = new Uint32Array(Grid.Columns * Grid.Rows);
  const stripSums = new Float64Array(3 * Grid.Columns);
  const aside = new Uint32Array(SLICE_ROWS);

  const stateFor = ({ x, y, window }: ScatterAxes, center: number) =>
    Float64Array.of(-Infinity, center, x ? 1 : 0, +(y === "residual"), ...window.x, ...window.y);

  /** Sets aside the rows in the window whose residuals lie over `floor` from the centre. */
  const add = (state: Float64Array, from: number, to: number, base: number) => {
    // prettier-ignore
    const floor = state[Slot.Floor], center = state[Slot.Center], hasX = state[Slot.HasX] > 0,
      plotsResidual = state[Slot.PlotsResidual] > 0, left = state[Slot.Left], right = state[Slot.Right],
      bottom = state[Slot.Bottom], top = state[Slot.Top];
    const xScale = Grid.Columns / (right - left);
    const yScale = Grid.Rows / (top - bottom);
    let count = 0;
    for (let i = from; i < to; i++) {
      // prettier-ignore
      const given = xs[i], position = base + i, ordinal = position + 1, truth = actual[i];
      const x = hasX ? given : ordinal;
      if (!(x >= left && x <= right)) continue;
      const residual = truth - predicted[i];
      const y = plotsResidual ? residual : truth;
      const column = Math.min(Grid.Columns - 1, ((x - left) * xScale) | 0);
      // Rows above and below the window still count towards the trend, or zooming would bend it.
      if (plotsResidual) {
        stripSums[3 * column]++;
        stripSums[3 * column + 1] += x - left;
        stripSums[3 * column + 2] += y;
      }
      if (y < bottom || y > top) continue;
      const cell = Math.min(Grid.Rows - 1, ((y - bottom) * yScale) | 0) * Grid.Columns + column;
      counts[cell]++;
      lastInCell[cell] = position;
      aside[count] = i;
      count += +!(Math.abs(residual - center) <= floor);
    }
    return count;
  };

  return (data: Observations, axes: ScatterAxes, center: number) => {
    for (const totals of [counts, stripSums]) totals.fill(0);
    const first: number[] = [];
    const worst = new TopK(WORST_POINTS);
    const state = stateFor(axes, center);
    inSlices({ actual: data.actual, predicted: data.predicted, x: axes.x }, add, state, (count, base) => {
      for (let at = 0; at < count; at++) {
        const i = aside[at];
        if (first.length < MAX_POINTS) first.push(base + i);
        const size = Math.abs(actual[i] - predicted[i] - center);
        if (size > worst.floor) worst.offer(base + i, size);
      }
      // Until there are too many points to draw, every row is wanted. Then the floor rises.
      if (first.length === MAX_POINTS) state[Slot.Floor] = worst.floor;
    });
    return { rows: counts.reduce((total, count) => total + count), first, worst, counts, lastInCell, stripSums };
  };
});
