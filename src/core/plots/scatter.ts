import type { Observations } from "../data/observations";
import { countInGrid, Grid, MAX_POINTS, type ScatterAxes } from "../kernels/grid";
import type { Density, XY } from "../report/queries";
import { TopK } from "../statistics/top-k";
import { trendThrough, type Strip } from "./trend";

const LONE_POINTS = 1200;
export interface Binned {
  rows: number;
  /** The positions to draw one by one. */
  positions: number[];
  density?: Density;
  trend: XY[];
}

/** `meanResidual` is the centre from which the worst rows are measured. */
export function binScatter(data: Observations, axes: ScatterAxes, meanResidual: number): Binned {
  const { actual, predicted } = data;
  const { counts, lastInCell, stripSums, first, worst, rows } = countInGrid(data, axes, meanResidual);

  const trend = trendThrough(stripsOf(stripSums, axes.window.x[0]));
  if (rows <= MAX_POINTS) return { rows, positions: first, trend };

  const lone = new TopK(LONE_POINTS);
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
