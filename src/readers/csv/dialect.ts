import type { Syntax } from "./blocks";
import type { RowShape } from "./shape";

/** How one file is written. Plain data, so that any thread can read a part of the file by it. */
export interface Dialect extends Syntax {
  /** As written, trimmed. One for each column. */
  names: string[];
  hasHeader: boolean;
  shape: RowShape;
  /** Whether the first column holds measurements or dates. */
  startsWithValue: boolean;
  /** The labels, in lower case, of the total rows that end the table. */
  totals: string[];
  dataStart: number;
  /** The editor's number for the line at `dataStart`. */
  firstDataLine: number;
  /** Lines above the data that are neither header nor blank. */
  titleLines: number[];
}
