import type { Observations } from "../observations";
import type { Density, PlotWindow, XY } from "../queries";
import { Largest } from "../statistics/largest";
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

/** One pass over the rows. `meanResidual` is the centre from which the worst rows are measured. */
export function binScatter({ actual, predicted }: Observations, axes: ScatterAxes, meanResidual: number): Binned {
  const xs = axes.x;
  const plotsResidual = axes.y === "residual";
  const [[left, right], [bottom, top]] = [axes.window.x, axes.window.y];
  const [xScale, yScale] = [GRID_COLUMNS / (right - left), GRID_ROWS / (top - bottom)];
  const counts = new Uint32Array(GRID_COLUMNS * GRID_ROWS);
  const lastInCell = new Uint32Array(counts.length);
  const stripSums = new Float64Array(3 * GRID_COLUMNS);
  const first = new Uint32Array(MAX_POINTS);
  const worst = new Largest(WORST_POINTS);
  let rows = 0;

  for (let i = 0; i < actual.length; i++) {
    const x = xs ? xs[i] : i + 1;
    if (!(x >= left && x <= right)) continue;
    const residual = actual[i] - predicted[i];
    const y = plotsResidual ? residual : actual[i];
    const column = Math.min(GRID_COLUMNS - 1, ((x - left) * xScale) | 0);
    // Rows above and below the window still count towards the trend, or zooming would bend it.
    stripSums[3 * column]++;
    stripSums[3 * column + 1] += x - left;
    stripSums[3 * column + 2] += y;
    if (y < bottom || y > top) continue;
    const cell = Math.min(GRID_ROWS - 1, ((y - bottom) * yScale) | 0) * GRID_COLUMNS + column;
    counts[cell]++;
    lastInCell[cell] = i;
    if (rows < MAX_POINTS) first[rows] = i;
    rows++;
    worst.offer(i, Math.abs(residual - meanResidual));
  }

  const trend = plotsResidual ? trendThrough(stripsOf(stripSums, left)) : [];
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
