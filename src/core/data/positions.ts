import { allocate } from "./memory";

/** The positions `from` to just before `to`. */
export interface Stretch {
  from: number;
  to: number;
}

/** Tells whether a row, counted from 0, is among `numbers`, which count from 1. */
export function amongRows(numbers: number[]): (row: number) => boolean {
  const isAmong = new Uint8Array(numbers.reduce((a, b) => Math.max(a, b), 0));
  for (const number of numbers) isAmong[number - 1] = 1;
  return (row) => row < isAmong.length && isAmong[row] === 1;
}

export function gather(values: ArrayLike<number>, positions: ArrayLike<number>): Float64Array {
  const gathered = allocate(positions.length);
  for (let i = 0; i < positions.length; i++) gathered[i] = values[positions[i]];
  return gathered;
}

export function positionsWhere(count: number, isKept: (position: number) => boolean): Uint32Array {
  const positions = new Uint32Array(count);
  let kept = 0;
  for (let position = 0; position < count; position++) if (isKept(position)) positions[kept++] = position;
  return positions.subarray(0, kept);
}

/** The stretches over which `ids` stay the same: the whole, when there are none. */
export function stretchesOf(ids: ArrayLike<number> | undefined, count: number): Stretch[] {
  if (!ids) return [{ from: 0, to: count }];
  const stretches = [];
  for (let from = 0, to = 1; from < count; from = to++) {
    while (to < count && ids[to] === ids[from]) to++;
    stretches.push({ from, to });
  }
  return stretches;
}

/** Sorts positions into `groups` groups, keeping their order. The groups are views of one array. */
export function groupPositions(count: number, groups: number, groupOf: (position: number) => number): Uint32Array[] {
  const ends = new Uint32Array(groups + 1);
  for (let position = 0; position < count; position++) ends[groupOf(position) + 1]++;
  for (let group = 0; group < groups; group++) ends[group + 1] += ends[group];
  const sorted = new Uint32Array(count);
  const grouped = Array.from({ length: groups }, (_, group) => sorted.subarray(ends[group], ends[group + 1]));
  for (let position = 0; position < count; position++) sorted[ends[groupOf(position)]++] = position;
  return grouped;
}

/** A code from 0 for each row, in order of first appearance. */
export interface Coding {
  codes: Float64Array;
  /** The first row of each code. */
  firstRows: number[];
}

const MAX_SMALL_NUMBER = 1 << 24;

export function coded(values: Float64Array): Coding {
  const [codes, firstRows] = [allocate(values.length), [] as number[]];
  // Small whole numbers, as most values here are, are looked up many times more quickly in an array. It holds code + 1.
  const [small, others] = [new Int32Array(Math.min(2 * values.length, MAX_SMALL_NUMBER)), new Map<number, number>()];
  for (let row = 0, code = 0; row < codes.length; row++) {
    const value = values[row];
    if (value >>> 0 === value && value < small.length) code = (small[value] ||= firstRows.push(row)) - 1;
    else if (row === 0 || value !== values[row - 1]) {
      code = others.get(value) ?? firstRows.length;
      if (code === firstRows.length) others.set(value, firstRows.push(row) - 1);
    }
    codes[row] = code;
  }
  return { codes, firstRows };
}

/** Codes each row by its combination of these columns' values. */
export function combinations(columns: Float64Array[]): Coding {
  return columns.map(coded).reduce((a, b) => {
    for (let row = 0; row < a.codes.length; row++) a.codes[row] = a.codes[row] * b.firstRows.length + b.codes[row];
    return coded(a.codes);
  });
}
