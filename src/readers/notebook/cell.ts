/** The kinds of output that can hold a table, the most precise first. Printed text counts as `text/plain`. */
export const TABLE_MIME_TYPES = [
  "text/csv",
  "application/vnd.dataresource+json",
  "application/json",
  "text/html",
  "text/plain",
] as const;

export type TableMimeType = (typeof TABLE_MIME_TYPES)[number];

/** A code cell, from a saved notebook or an open one. */
export interface NotebookCell {
  /** Among all the notebook's cells, from 1. */
  number: number;
  /** What tells it from other cells wherever it stands, surest first. */
  marks: string[];
  code: string;
  /** Such as "python" or "r". */
  language: string;
  outputs: CellOutput[];
}

export interface CellOutput {
  /** The value of the cell's last expression, something passed to `display`, or printed text. */
  kind: "result" | "display" | "printed";
  /** The same thing in several forms. */
  data: Partial<Record<TableMimeType, string>>;
  /** Why forms are missing from `data`, if they were past a limit. */
  refusals?: string[];
}
