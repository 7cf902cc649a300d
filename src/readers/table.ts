import type { Choices, DecimalMark } from "../core/choices/choices";
import type { Trace } from "../core/choices/trace";
import { InputError } from "../core/report/outcome";
import type { RowPlace } from "../core/report/row-place";
import type { JobRunner } from "../threads/pool";

/** What every source becomes. Columns are read on demand, since most of a wide table is never needed. */
export interface Table {
  /** Unique, and never empty. */
  names: string[];
  /** Rows from across the table, as text: enough to tell what each column holds. */
  preview: string[][];
  /** Of delimited text. It tells which decimal mark is likely. */
  delimiter?: string;
  /** The notebook cell that shows it. */
  cell?: Trace["cell"];
  /** Reads whole columns, one for each request. */
  read(requests: ColumnRequest[], onProgress: (fraction: number) => void): Promise<Contents>;
  /** Reads columns at these rows, which are in order. For a table that has a quicker way than through `cells`. */
  readAt?(requests: ColumnRequest[], rows: number[]): Promise<Column[]>;
  /**
   * These rows' cells as text. Valid after a `read`, as is `locate`. Rows count from 0.
   * Given `columns`, a table may leave the other cells empty.
   */
  cells(rows: number[], columns?: number[]): Promise<string[][]>;
  locate(row: number): RowPlace;
}

/** Picks one table, where a source has several. */
export interface TableChoice extends Pick<Choices, "cell" | "cellMarks" | "slice" | "pairing" | "decimal"> {
  /** Readers know nothing of roles, so they are handed the guess. */
  holdsPredictions?: (table: Table) => boolean;
}

export interface OpenOptions {
  choice?: TableChoice;
  pool?: JobRunner;
  /** Below 1 for a file that is only a part of the table. */
  previewShare?: number;
}

/** Refuses a file, but only passes over one part of a folder. */
export class NoRowsError extends InputError {}

export interface ColumnRequest {
  index: number;
  format: CellFormat;
}

export interface NumberFormat {
  kind: "number";
  decimal: DecimalMark;
  /** Only digits with a point or a minus are a number: 12E3 is a name, and not 12000. */
  isKey?: boolean;
  /** Plain decimals count as unusual too, as among percentages or whole numbers. They are then slower to read. */
  inspectsDecimals?: boolean;
}

export type CellFormat =
  | NumberFormat
  | { kind: "date"; pattern: string }
  /** A label may be listed more than once if it `isKey`. Nearly all keys differ, so merging them is wasted work. */
  | { kind: "label"; isKey?: boolean };

/** Numbers, where a cell that has none is `MISSING`, `INFINITE` or `UNREADABLE`; or, for labels, indices into `levels`. */
export interface Column {
  values: Float64Array;
  /** In order of first appearance. For numbers, a few cells of each unusual spelling. */
  levels: string[];
}

export interface Contents {
  rows: number;
  columns: Column[];
  /** Rows that lack values for a known cause. One that `isMisshapen` could not be split into the columns, and has none. */
  broken: { row: number; cause: string; isMisshapen?: boolean }[];
  /** Sentences about what was passed over. */
  notes: string[];
}

/** For a job whose columns are moved between threads. */
export const columnArrays = ({ columns }: { columns: Column[] }) => columns.map(({ values }) => values);

/** Gives blank names their position, and numbers the repeats. */
export function uniqueNames(names: string[]): string[] {
  const taken = new Set<string>();
  const repeats = new Map<string, number>();
  return names.map((given, index) => {
    const base = given.trim() || `(column ${index + 1})`;
    let name = base;
    let repeat = repeats.get(base) ?? 1;
    while (taken.has(name)) name = `${base} (${++repeat})`;
    repeats.set(base, repeat);
    taken.add(name);
    return name;
  });
}
