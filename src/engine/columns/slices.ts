import type { ColumnValues } from "../../core/segments/feature";
import { areDifferent } from "../../core/statistics/vectors";
import { REPEATS_ALLOWED } from "../../roles/guess/time";

// Stretches of a sorted table seldom show two rows of one time, or of one case. A slice is all the rows that do.

/** About as many as a preview has. */
const ROWS_IN_SLICES = 2500;
const PROBES = 32;
const MIN_SLICES = 8;
/** Of the rows in the slices. */
const MAX_CLASHING_SHARE = 0.01;

/** The first series' rows are enough to show a clash. */
const SERIES_TRIED = 100;

/** The rows of each of `count` values from across a column, or the first few thousand of them. */
function slicesOf(values: Float64Array, count: number, series?: Float64Array): number[][] {
  const slices = new Map<number, number[]>();
  for (let at = 0; at < count; at++) slices.set(values[Math.floor(((at * 0.618034) % 1) * values.length)], []);
  slices.delete(NaN);
  // A lookup for each row would take several times as long as this sieve.
  const hashOf = (value: number) => (value * 0.618034) & 0xfff;
  const mayBeProbe = new Uint8Array(0x1000);
  for (const value of slices.keys()) mayBeProbe[hashOf(value)] = 1;
  for (let row = 0; row < values.length; row++) {
    if (!mayBeProbe[hashOf(values[row])] || (series && series[row] >= SERIES_TRIED)) continue;
    const slice = slices.get(values[row]);
    if (slice && slice.length < ROWS_IN_SLICES) slice.push(row);
  }
  return [...slices.values()];
}

/** Enough slices to fill a preview, given some of them. */
function enoughSlices(values: Float64Array, some: number[][], series?: Float64Array): number[][] {
  const count = Math.max(MIN_SLICES, Math.ceil((ROWS_IN_SLICES * some.length) / some.flat().length));
  return count <= some.length ? some.slice(0, count) : slicesOf(values, count, series);
}

const rises = (values: Float64Array) => values.every((value, row) => !(value <= values[row - 1]));
const inFileOrder = (slices: number[][]) => slices.flat().sort((a, b) => a - b);

/**
 * Rows of some times, if a series has different actual values at one of them, so that more columns must make the
 * series. Of a long slice, the first series are kept whole.
 */
export function clashingRows(order: ColumnValues, series: ColumnValues | undefined, actual: ColumnValues): number[] {
  if (rises(order.values)) return [];
  const codeAt = (row: number) => series?.values[row] ?? 0;
  const some = slicesOf(order.values, PROBES, series?.values);
  const clashes = some.flatMap((slice) => {
    const first = new Map<number, number>();
    return slice.filter((row) => {
      if (!first.has(codeAt(row))) first.set(codeAt(row), actual.values[row]);
      return areDifferent(first.get(codeAt(row)) ?? NaN, actual.values[row]);
    });
  });
  if (clashes.length <= MAX_CLASHING_SHARE * some.flat().length) return [];
  const slices = enoughSlices(order.values, some, series?.values);
  const most = Math.floor(ROWS_IN_SLICES / MIN_SLICES);
  return inFileOrder(slices.map((slice) => slice.sort((a, b) => codeAt(a) - codeAt(b) || a - b).slice(0, most)));
}

/** Rows of some actual values, if more share one than there are models. */
export function repeatedCaseRows({ values }: ColumnValues, models: number): number[] {
  if (rises(values)) return [];
  const some = slicesOf(values, PROBES);
  const rowsEach = some.flat().length / some.length;
  return rowsEach * (1 - REPEATS_ALLOWED) > models && MIN_SLICES * rowsEach < 2 * ROWS_IN_SLICES
    ? inFileOrder(enoughSlices(values, some))
    : [];
}
