import type { CarriedRole } from "../choices/roles";
import { gather, type Stretch } from "./positions";

/**
 * One model's complete rows, by series and then in time order, so that steps join neighbours. Every `Float64Array` in
 * it has a value for each row. A role that is read as labels has a whole number from 0 for each label.
 */
export interface Observations extends Partial<Record<CarriedRole, Float64Array>> {
  actual: Float64Array;
  predicted: Float64Array;
  /** Each position's row in the table. Absent when they are the same, which saves copying whole columns. */
  rows?: Uint32Array;
  /** The series' actual value at the time before. Here and below, it is NaN where the table lacks that value. */
  previous?: Float64Array;
  /** The last value known when the forecast was made, and the last of the same season. */
  naive?: Float64Array;
  seasonalNaive?: Float64Array;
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

/** Passes each column through `transform`. It finds the columns itself, so that a new one cannot be forgotten. */
export function mapColumns(data: Observations, transform: (values: Float64Array) => Float64Array): Observations {
  const map = (field: unknown): unknown => {
    if (field instanceof Float64Array) return transform(field);
    if (Array.isArray(field)) return field.map(map);
    if (typeof field !== "object" || field === null || ArrayBuffer.isView(field)) return field;
    return Object.fromEntries(Object.entries(field).map(([name, value]) => [name, map(value)]));
  };
  return map(data) as Observations;
}

export function subset(data: Observations, positions: Uint32Array): Observations {
  const { rows } = data;
  return {
    ...mapColumns(data, (values) => gather(values, positions)),
    rows: rows ? positions.map((position) => rows[position]) : positions,
  };
}

/** A stretch of the rows, without a copy. It does not say which rows of the table they are. */
export function slice(data: Observations, { from, to }: Stretch): Observations {
  return mapColumns({ ...data, rows: undefined }, (values) => values.subarray(from, to));
}
