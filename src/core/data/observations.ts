/** One model's complete rows, by series and then in time order, so that steps join neighbours. */
export interface Observations {
  actual: Float64Array;
  predicted: Float64Array;
  /** Each position's row in the table. Absent when they are the same, which saves copying whole columns. */
  rows?: Uint32Array;
  weight?: Float64Array;
  order?: Float64Array;
  /** A whole number from 0 for each series. */
  series?: Float64Array;
  /** Widest first. */
  bands?: Band[];
}

/** A prediction interval. A row that lacks a bound has no finite number there. */
export interface Band {
  lower: Float64Array;
  upper: Float64Array;
  /** From 0 to 1. */
  level?: number;
}

export function rowAt({ rows }: Observations, position: number): number {
  return rows ? rows[position] : position;
}

/** Tells whether a row, counted from 0, is among `numbers`, which count from 1. */
export function amongRows(numbers: number[]): (row: number) => boolean {
  const isAmong = new Uint8Array(numbers.reduce((a, b) => Math.max(a, b), 0));
  for (const number of numbers) isAmong[number - 1] = 1;
  return (row) => row < isAmong.length && isAmong[row] === 1;
}

/** From this many rows, passes are worth sharing between threads. */
export const SHARED_LENGTH = 600_000;

/** A long array is made in memory that threads can share. */
export function allocate(length: number): Float64Array {
  return length < SHARED_LENGTH ? new Float64Array(length) : new Float64Array(new SharedArrayBuffer(8 * length));
}

/** Memory that is not shared is copied to each thread that gets it. */
export function isShared({ buffer }: ArrayBufferView): boolean {
  return buffer instanceof SharedArrayBuffer;
}

export function gather(values: ArrayLike<number>, positions: ArrayLike<number>): Float64Array {
  const gathered = allocate(positions.length);
  for (let i = 0; i < positions.length; i++) gathered[i] = values[positions[i]];
  return gathered;
}

export function subset(data: Observations, positions: Uint32Array): Observations {
  const { actual, predicted, rows, weight, order, series, bands } = data;
  return {
    actual: gather(actual, positions),
    predicted: gather(predicted, positions),
    rows: rows ? positions.map((position) => rows[position]) : positions,
    weight: weight && gather(weight, positions),
    order: order && gather(order, positions),
    series: series && gather(series, positions),
    bands: bands?.map(({ lower, upper, level }) => ({
      lower: gather(lower, positions),
      upper: gather(upper, positions),
      level,
    })),
  };
}

export function positionsWhere(count: number, isKept: (position: number) => boolean): Uint32Array {
  const positions = new Uint32Array(count);
  let kept = 0;
  for (let position = 0; position < count; position++) if (isKept(position)) positions[kept++] = position;
  return positions.subarray(0, kept);
}

/** The stretches over which `ids` stay the same: the whole, when there are none. */
export function stretchesOf(ids: ArrayLike<number> | undefined, count: number): { from: number; to: number }[] {
  if (!ids) return [{ from: 0, to: count }];
  const stretches = [];
  for (let from = 0, to = 1; from < count; from = to++) {
    while (to < count && ids[to] === ids[from]) to++;
    stretches.push({ from, to });
  }
  return stretches;
}

/** Deals positions out to `groups` groups, keeping their order. */
export function groupPositions(count: number, groups: number, groupOf: (position: number) => number): Uint32Array[] {
  const ends = new Uint32Array(groups + 1);
  for (let position = 0; position < count; position++) ends[groupOf(position) + 1]++;
  for (let group = 0; group < groups; group++) ends[group + 1] += ends[group];
  const dealt = new Uint32Array(count);
  const grouped = Array.from({ length: groups }, (_, group) => dealt.subarray(ends[group], ends[group + 1]));
  for (let position = 0; position < count; position++) dealt[ends[groupOf(position)]++] = position;
  return grouped;
}
