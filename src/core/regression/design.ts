import { mean } from "../statistics/vectors";

/** A column of numbers; or, with `level`, the indicator of that code in a column of labels. */
export interface Term {
  name: string;
  /** The name of the table's column. */
  column: string;
  values: Float64Array;
  level?: number;
}

export interface ScaledTerm extends Term {
  centre: number;
  /** The standard deviation, which is 0 for a constant. */
  scale: number;
}

/** Wherever a design is a matrix, its columns are the intercept, the terms, and then the target. */
export interface Design {
  terms: ScaledTerm[];
  target: ScaledTerm;
}

/** Few enough that a block stays in the processor's cache, and enough to dwarf the triangle that is stacked on it. */
const BLOCK_ROWS = 1024;

export function* blocksOf(rows: Uint32Array): Generator<{ from: number; block: Uint32Array }> {
  for (let from = 0; from < rows.length; from += BLOCK_ROWS)
    yield { from, block: rows.subarray(from, from + BLOCK_ROWS) };
}

/** Writes a term's centred and scaled values at these rows. */
export function standardizeInto(into: Float64Array, term: ScaledTerm, rows: Uint32Array): void {
  const { values, level, centre, scale } = term;
  if (level === undefined) for (let i = 0; i < rows.length; i++) into[i] = (values[rows[i]] - centre) / scale;
  else for (let i = 0; i < rows.length; i++) into[i] = (+(values[rows[i]] === level) - centre) / scale;
}

export function scaledOn(term: Term, rows: Uint32Array): ScaledTerm {
  const values = new Float64Array(rows.length);
  standardizeInto(values, { ...term, centre: 0, scale: 1 }, rows);
  // Rounding in the mean would give a constant such as 0.1 a deviation.
  if (values.every((value) => value === values[0])) return { ...term, centre: values[0], scale: 0 };
  const centre = mean(values);
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] - centre) * (values[i] - centre);
  return { ...term, centre, scale: Math.sqrt(squares / (rows.length - 1)) };
}
