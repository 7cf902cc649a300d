import { isComment } from "./comments";
import type { Dialect } from "./dialect";
import { isSubtotal, labelOf } from "./totals";

export type IgnoredKind = "comment" | "repeated header" | "total";
export type BrokenKind = "too many cells" | "too few cells" | "cut short";
export type RecordKind = "data" | "blank" | "other header" | IgnoredKind | BrokenKind;

export function isBlank(cells: string[]): boolean {
  return cells.every((cell) => cell.trim() === "");
}

export function isRow(kind: RecordKind): kind is "data" | BrokenKind {
  return kind === "data" || kind === "too many cells" || kind === "too few cells" || kind === "cut short";
}

/** Tells rows of data from the rest, whichever columns are being read. */
export class RecordClassifier {
  private readonly width: number;
  private readonly header: string[];
  private readonly headerNames: Set<string>;
  /** By the low byte of a first character: whether a record that begins with it may be something else. */
  private readonly suspect = new Uint8Array(256);

  constructor(private readonly dialect: Dialect) {
    this.width = dialect.names.length;
    this.header = dialect.names.filter(Boolean);
    this.headerNames = new Set(dialect.hasHeader && this.header.some((name) => /\D/.test(name)) ? this.header : []);
    this.suspect.fill(dialect.totals.length > 0 ? 1 : 0);
    for (const start of ["\0", "#", " ", "\t", "\r", "\ufeff", ...this.headerNames])
      this.suspect[start.charCodeAt(0) & 255] = 1;
  }

  /** The index of the first record that its width and first character do not clear. Nearly all are cleared. */
  firstInDoubt(records: string[][], from: number): number {
    const { width, suspect } = this;
    for (let index = from; index < records.length; index++) {
      const cells = records[index];
      if (cells.length !== width || cells[0].length === 0 || suspect[cells[0].charCodeAt(0) & 255] === 1) return index;
    }
    return records.length;
  }

  /** `isUnfinished` marks a last record with no line end after it. */
  kindOf(cells: string[], isUnfinished = false): RecordKind {
    const { width, header, headerNames } = this;
    const { names, totals, shape } = this.dialect;
    const label = labelOf(cells);
    if (label === undefined) return "blank";
    if (isComment(cells, this.dialect)) return "comment";
    if (headerNames.has(label)) {
      const filled = cells.map((cell) => cell.trim()).filter(Boolean);
      if (filled.length === header.length && filled.every((cell) => headerNames.has(cell))) {
        return filled.every((cell, index) => cell === header[index]) ? "repeated header" : "other header";
      }
    }
    if (totals.length > 0 && (totals.includes(label.toLowerCase()) || isSubtotal(label))) return "total";
    if (cells.length > width) return isBlank(cells.slice(width)) ? "data" : "too many cells";
    if (cells.length === width) return "data";
    if (!names.slice(cells.length).some(Boolean)) return "data";
    if (isUnfinished) return "cut short";
    // Unless the file is in the habit of leaving its last cells off, there is no telling which one is absent.
    return shape.isRagged ? "data" : "too few cells";
  }

  /** The records that are rows of the table, broken ones included. */
  rowsAmong(records: string[][]): string[][] {
    return this.firstInDoubt(records, 0) === records.length
      ? records
      : records.filter((cells) => isRow(this.kindOf(cells)));
  }
}
