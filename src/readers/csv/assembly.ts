import { counted } from "../../core/words";
import { labelReader } from "../cell-reader";
import { checkRowCount } from "../limits";
import { PlaceTally } from "../place-tally";
import type { ColumnRequest, Contents } from "../table";
import type { Dialect } from "./dialect";
import { explainFault } from "./faults";
import { enlarged, type BlockIndex, type Piece } from "./piece";
import type { BrokenKind, IgnoredKind } from "./records";

const BROKEN: Record<BrokenKind, string> = {
  "too many cells": "more cells than there are columns",
  "too few cells": "fewer cells than there are columns",
  "cut short": "been cut short at the end of the file",
};

const IGNORED: Record<IgnoredKind | "title", [one: string, many: string]> = {
  title: ["line of titles, comments or units", "lines of titles, comments or units"],
  comment: ["comment", "comments"],
  "repeated header": ["repeat of the header", "repeats of the header"],
  total: ["row of totals", "rows of totals"],
};

/** Joins a file's pieces, in order, into whole columns. */
export class Assembly {
  readonly blocks: BlockIndex[] = [];
  /** Where the next piece must start. */
  end: number;
  private rows = 0;
  private line: number;
  private values: Float64Array[];
  private readonly labels;
  private readonly broken: Contents["broken"] = [];
  private readonly ignored = new PlaceTally<keyof typeof IGNORED>((line) => ({ row: 0, line }));

  constructor(
    private readonly dialect: Dialect,
    requests: ColumnRequest[],
    private readonly size: number,
  ) {
    this.end = dialect.dataStart;
    this.line = dialect.firstDataLine;
    this.values = requests.map(() => new Float64Array(0));
    this.labels = requests.map(({ format }) => (format.kind === "label" ? labelReader() : undefined));
    for (const line of dialect.titleLines) this.ignored.add("title", line);
  }

  add(piece: Piece): void {
    if (piece.fault) throw explainFault(piece.fault, this.line);
    const rows = this.rows + piece.rows;
    const expectedRows = (rows * (this.size - this.dialect.dataStart)) / (piece.end - this.dialect.dataStart);
    // The estimate refuses a file that is far too long at once; the count refuses the rest.
    checkRowCount(Math.max(rows, expectedRows / 2));
    piece.columns.forEach(({ values, levels }, at) => {
      // Room that is never written to takes no memory, so a generous guess is cheaper than growing.
      if (rows > this.values[at].length) this.values[at] = enlarged(this.values[at], Math.ceil(1.25 * expectedRows));
      const codes = this.labels[at] && levels.map(this.labels[at].read);
      this.values[at].set(codes ? values.map((code) => codes[code] ?? code) : values, this.rows);
    });
    for (const block of piece.blocks) {
      this.blocks.push({ ...block, firstRow: this.rows + block.firstRow, firstLine: this.line + block.firstLine });
    }
    for (const { row, kind } of piece.broken) this.broken.push({ row: this.rows + row, cause: BROKEN[kind] });
    for (const { line, kind } of piece.ignored) this.ignored.add(kind, this.line + line);
    this.rows = rows;
    this.line += piece.lineCount;
    this.end = piece.end;
  }

  contents(): Contents {
    return {
      rows: this.rows,
      columns: this.values.map((values, at) => ({
        values: values.subarray(0, this.rows),
        levels: this.labels[at]?.levels ?? [],
      })),
      broken: this.broken,
      notes: this.ignored
        .entries()
        .map(({ cause, count, where }) => `Ignored ${counted(count, ...IGNORED[cause])} (${where}).`),
    };
  }
}
