import { counted } from "../../core/report/words";
import { ColumnJoiner } from "../tables/column-joiner";
import { checkRowCount } from "../limits";
import { PlaceTally } from "../tables/place-tally";
import { returnSlab } from "../../threads/slab";
import type { ColumnRequest, Contents } from "../table";
import type { Dialect } from "./dialect";
import { explainFault } from "./faults";
import type { BlockIndex, Piece } from "./piece";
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
  /** The labels of the rows that were ignored as totals. */
  readonly totals: string[] = [];
  /** Where the next piece must start. */
  end: number;
  private line: number;
  private readonly joiner: ColumnJoiner;
  private readonly broken: Contents["broken"] = [];
  private readonly ignored = new PlaceTally<keyof typeof IGNORED>((line) => ({ row: 0, line }));

  constructor(
    private readonly dialect: Dialect,
    requests: ColumnRequest[],
    private readonly size: number,
  ) {
    this.end = dialect.dataStart;
    this.line = dialect.firstDataLine;
    this.joiner = new ColumnJoiner(requests);
    for (const line of dialect.titleLines) this.ignored.add("title", line);
  }

  add(piece: Piece): void {
    if (piece.fault) throw explainFault(piece.fault, this.line);
    const firstRow = this.joiner.rows;
    const rows = firstRow + piece.rows;
    const expectedRows = (rows * (this.size - this.dialect.dataStart)) / (piece.end - this.dialect.dataStart);
    // The estimate refuses a file that is far too long at once; the count refuses the rest.
    checkRowCount(Math.max(rows, expectedRows / 2));
    this.joiner.add(piece, expectedRows);
    if (piece.slab) returnSlab(piece.slab);
    for (const block of piece.blocks) {
      this.blocks.push({ ...block, firstRow: firstRow + block.firstRow, firstLine: this.line + block.firstLine });
    }
    for (const { row, kind } of piece.broken)
      this.broken.push({ row: firstRow + row, cause: BROKEN[kind], isMisshapen: true });
    for (const { line, kind } of piece.ignored) this.ignored.add(kind, this.line + line);
    for (const label of piece.totals) this.totals.push(label);
    this.line += piece.lineCount;
    this.end = piece.end;
  }

  contents(): Contents {
    return {
      rows: this.joiner.rows,
      columns: this.joiner.columns(),
      broken: this.broken,
      notes: this.ignored
        .entries()
        .map(({ cause, count, where }) => `Ignored ${counted(count, ...IGNORED[cause])} (${where}).`),
    };
  }
}
