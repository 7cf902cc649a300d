import { inSlices, overChunk, SLICE_ROWS } from "../chunk";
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

/** What a pass gathers for a plot, besides the grid. */
interface Gathered {
  hasX: boolean;
  plotsResidual: boolean;
  rows: number;
  first: number[];
  worst: Largest;
}

const grid = overChunk(({ actual, predicted, x: xs }) => {
  const counts = new Uint32Array(GRID_COLUMNS * GRID_ROWS);
  const lastInCell = new Uint32Array(GRID_COLUMNS * GRID_ROWS);
  const stripSums = new Float64Array(3 * GRID_COLUMNS);
  /** The window's left, right, bottom and top; the mean residual; and the size from which a row is worth a look. */
  const bounds = new Float64Array(6);
  const noted = new Uint32Array(SLICE_ROWS);

  const addSlice = (into: Gathered, from: number, to: number, base: number) => {
    const { hasX, plotsResidual } = into;
    // prettier-ignore
    const left = bounds[0], right = bounds[1], bottom = bounds[2], top = bounds[3], center = bounds[4], floor = bounds[5];
    const xScale = GRID_COLUMNS / (right - left);
    const yScale = GRID_ROWS / (top - bottom);
    // prettier-ignore
    let rows = 0, notedRows = 0;
    for (let i = from; i < to; i++) {
      const x = hasX ? xs[i] : base + i + 1;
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
      lastInCell[cell] = base + i;
      rows++;
      noted[notedRows] = i;
      notedRows += +!(Math.abs(residual - center) <= floor);
    }
    into.rows += rows;
    note(into, notedRows, base);
  };

  const note = ({ first, worst }: Gathered, rows: number, base: number) => {
    for (let at = 0; at < rows; at++) {
      const i = noted[at];
      if (first.length < MAX_POINTS) first.push(base + i);
      worst.offer(base + i, Math.abs(actual[i] - predicted[i] - bounds[4]));
    }
    if (first.length === MAX_POINTS) bounds[5] = worst.floor;
  };

  /** The arrays that it gives hold only until the next call. */
  return (data: Observations, { x, y, window }: ScatterAxes, meanResidual: number) => {
    const gathered: Gathered = {
      hasX: x !== undefined,
      plotsResidual: y === "residual",
      rows: 0,
      first: [],
      worst: new Largest(WORST_POINTS),
    };
    for (const totals of [counts, stripSums]) totals.fill(0);
    bounds.set([...window.x, ...window.y, meanResidual, -Infinity]);
    inSlices({ actual: data.actual, predicted: data.predicted, x }, addSlice, gathered);
    return { ...gathered, counts, lastInCell, stripSums };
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
  return { rows, positions, density: { columns: GRID_COLUMNS, rows: GRID_ROWS, counts: [...counts] }, trend };
}

function stripsOf(sums: Float64Array, left: number): Strip[] {
  return Array.from({ length: GRID_COLUMNS }, (_, column) => {
    const [rows, x, y] = sums.subarray(3 * column);
    return { rows, x: left + x / rows, y: y / rows };
  }).filter(({ rows }) => rows > 0);
}
