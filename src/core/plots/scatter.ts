import type { Observations } from "../observations";
import type { Density, PlotWindow, XY } from "../queries";
import { Largest } from "../statistics/largest";
import { inChunks } from "../statistics/vectors";
import { trendThrough, type Strip } from "./trend";

/** Chart.js draws this many points in a frame or two. */
const MAX_POINTS = 3000;
const WORST_POINTS = 300;
const LONE_POINTS = 1200;
const [GRID_COLUMNS, GRID_ROWS] = [120, 80];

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

/** What one pass over the rows gathers for a plot. */
class Grid {
  readonly counts = new Uint32Array(GRID_COLUMNS * GRID_ROWS);
  readonly lastInCell = new Uint32Array(GRID_COLUMNS * GRID_ROWS);
  readonly stripSums = new Float64Array(3 * GRID_COLUMNS);
  readonly first = new Uint32Array(MAX_POINTS);
  readonly worst = new Largest(WORST_POINTS);
  rows = 0;

  add({ actual, predicted }: Observations, axes: ScatterAxes, meanResidual: number, from: number, to: number): void {
    const { counts, lastInCell, stripSums, first, worst } = this;
    const xs = axes.x;
    const plotsResidual = axes.y === "residual";
    // prettier-ignore
    const left = axes.window.x[0], right = axes.window.x[1], bottom = axes.window.y[0], top = axes.window.y[1];
    const xScale = GRID_COLUMNS / (right - left);
    const yScale = GRID_ROWS / (top - bottom);
    let { rows } = this;
    for (let i = from; i < to; i++) {
      const x = xs !== undefined ? xs[i] : i + 1;
      if (!(x >= left && x <= right)) continue;
      const residual = actual[i] - predicted[i];
      const y = plotsResidual ? residual : actual[i];
      const column = Math.min(GRID_COLUMNS - 1, ((x - left) * xScale) | 0);
      // Rows above and below the window still count towards the trend, or zooming would bend it.
      if (plotsResidual) {
        stripSums[3 * column]++;
        stripSums[3 * column + 1] += x - left;
        stripSums[3 * column + 2] += y;
      }
      if (y < bottom || y > top) continue;
      const cell = Math.min(GRID_ROWS - 1, ((y - bottom) * yScale) | 0) * GRID_COLUMNS + column;
      counts[cell]++;
      lastInCell[cell] = i;
      if (rows < MAX_POINTS) first[rows] = i;
      rows++;
      const size = Math.abs(residual - meanResidual);
      if (size > worst.floor) worst.offer(i, size);
    }
    this.rows = rows;
  }
}

/** `meanResidual` is the centre from which the worst rows are measured. */
export function binScatter(data: Observations, axes: ScatterAxes, meanResidual: number): Binned {
  const { actual, predicted } = data;
  const grid = new Grid();
  inChunks(actual.length, (from, to) => grid.add(data, axes, meanResidual, from, to));
  const { counts, lastInCell, stripSums, first, worst, rows } = grid;

  const trend = trendThrough(stripsOf(stripSums, axes.window.x[0]));
  if (rows <= MAX_POINTS) return { rows, positions: [...first.subarray(0, rows)], trend };

  const lone = new Largest(LONE_POINTS);
  lastInCell.forEach((i, cell) => {
    if (counts[cell] === 1) lone.offer(i, Math.abs(actual[i] - predicted[i] - meanResidual));
  });
  const positions = [...new Set([...worst.positions(), ...lone.positions()])];
  return { rows, positions, density: { columns: GRID_COLUMNS, rows: GRID_ROWS, counts: [...counts] }, trend };
}

function stripsOf(sums: Float64Array, left: number): Strip[] {
  return Array.from({ length: GRID_COLUMNS }, (_, column) => {
    const [rows, x, y] = sums.subarray(3 * column);
    return { rows, x: left + x / rows, y: y / rows };
  }).filter(({ rows }) => rows > 0);
}
