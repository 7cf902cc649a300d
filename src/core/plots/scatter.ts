import { inSlices, overChunk, SLICE_ROWS } from "../kernels/chunk";
import type { Observations } from "../data/observations";
import type { Density, PlotWindow, XY } from "../report/queries";
import { Largest } from "../statistics/largest";
import { trendThrough, type Strip } from "./trend";

/** Chart.js draws this many points in a frame or two. */
const MAX_POINTS = 3000;
const WORST_POINTS = 300;
const LONE_POINTS = 1200;
/** An enum, so that the sizes are built into the loop over rows. */
const enum Grid {
  Columns = 120,
  Rows = 80,
}

export interface ScatterAxes {
  /** Positions, from 1, when absent. */
  x?: Float64Array;
  y: "actual" | "residual";
  window: PlotWindow;
}

export interface Binned {
  rows: number;
  /** The positions to draw one by one. */
  positions: number[];
  density?: Density;
  trend: XY[];
}

/** The arrays that it gives hold only until the next call. */
const grid = overChunk(({ actual, predicted, x: xs }) => {
  const counts = new Uint32Array(Grid.Columns * Grid.Rows);
  const lastInCell = new Uint32Array(Grid.Columns * Grid.Rows);
  const stripSums = new Float64Array(3 * Grid.Columns);
  const aside = new Uint32Array(SLICE_ROWS);

  const numbersFor = ({ x, y, window }: ScatterAxes, center: number) =>
    Float64Array.of(-Infinity, center, x ? 1 : 0, +(y === "residual"), ...window.x, ...window.y);

  /** Sets aside the rows in the window whose residuals lie over `floor` from the centre. */
  const add = (numbers: Float64Array, from: number, to: number, base: number) => {
    // prettier-ignore
    const floor = numbers[0], center = numbers[1], hasX = numbers[2] > 0, plotsResidual = numbers[3] > 0,
      left = numbers[4], right = numbers[5], bottom = numbers[6], top = numbers[7];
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
    const worst = new Largest(WORST_POINTS);
    const numbers = numbersFor(axes, center);
    inSlices({ actual: data.actual, predicted: data.predicted, x: axes.x }, add, numbers, (count, base) => {
      for (let at = 0; at < count; at++) {
        const i = aside[at];
        if (first.length < MAX_POINTS) first.push(base + i);
        const size = Math.abs(actual[i] - predicted[i] - center);
        if (size > worst.floor) worst.offer(base + i, size);
      }
      // Until there are too many points to draw, every row is wanted. Then the floor rises.
      if (first.length === MAX_POINTS) numbers[0] = worst.floor;
    });
    return { rows: counts.reduce((total, count) => total + count), first, worst, counts, lastInCell, stripSums };
  };
});

/** `meanResidual` is the centre from which the worst rows are measured. */
export function binScatter(data: Observations, axes: ScatterAxes, meanResidual: number): Binned {
  const { actual, predicted } = data;
  const { counts, lastInCell, stripSums, first, worst, rows } = grid(data, axes, meanResidual);

  const trend = trendThrough(stripsOf(stripSums, axes.window.x[0]));
  if (rows <= MAX_POINTS) return { rows, positions: first, trend };

  const lone = new Largest(LONE_POINTS);
  lastInCell.forEach((i, cell) => {
    if (counts[cell] === 1) lone.offer(i, Math.abs(actual[i] - predicted[i] - meanResidual));
  });
  const positions = [...new Set([...worst.positions(), ...lone.positions()])];
  return { rows, positions, density: { columns: Grid.Columns, rows: Grid.Rows, counts: [...counts] }, trend };
}

function stripsOf(sums: Float64Array, left: number): Strip[] {
  return Array.from({ length: Grid.Columns }, (_, column) => {
    const [rows, x, y] = sums.subarray(3 * column);
    return { rows, x: left + x / rows, y: y / rows };
  }).filter(({ rows }) => rows > 0);
}
