import type { Dialect } from "./dialect";
import { isSubtotal, labelOf } from "./totals";

export type IgnoredKind = "comment" | "repeated header" | "total";
export type BrokenKind = "too many cells" | "too few cells" | "cut short";
export type RecordKind = "data" | "blank" | "other header" | IgnoredKind | BrokenKind;

export function isBlank(cells: string[]): boolean {
  return cells.every((cell) => cell.trim() === "");
}

/** `#N/A` and `#ff0000` begin rows of data; `# note` and a row that was commented out do not. */
export function isComment(cells: string[], width: number): boolean {
  if (!cells[0].startsWith("#") || /^#(N\/A|[A-Z/0]+[!?])\s*$/.test(cells[0])) return false;
  return cells.length !== width || /^#+(\s|[-\d.]*$)/.test(cells[0]);
}

export function isRow(kind: RecordKind): kind is "data" | BrokenKind {
  return kind === "data" || kind === "too many cells" || kind === "too few cells" || kind === "cut short";
}

/**
 * Tells rows of data from the rest, whichever columns are being read. `isUnfinished` marks a last record
 * with no line end after it.
 */
export function recordClassifier(dialect: Dialect): (cells: string[], isUnfinished: boolean) => RecordKind {
  const { names, hasHeader, hasComments, totals, delimiter } = dialect;
  const width = names.length;
  const header = names.filter(Boolean);
  const headerNames = new Set(hasHeader && header.some((name) => /\D/.test(name)) ? header : []);
  // Nearly every row is cleared by its width and first character.
  const suspect = new Uint8Array(0x10000).fill(totals.length > 0 ? 1 : 0);
  for (const start of ["\0", "#", " ", "\t", "\r", "\ufeff", ...headerNames]) suspect[start.charCodeAt(0)] = 1;

  return (cells, isUnfinished) => {
    if (cells.length === width && cells[0] !== "" && suspect[cells[0].charCodeAt(0)] === 0) return "data";
    const label = labelOf(cells);
    if (label === undefined) return "blank";
    if (hasComments && isComment(cells, width)) return "comment";
    if (headerNames.has(label)) {
      const filled = cells.map((cell) => cell.trim()).filter(Boolean);
      if (filled.length === header.length && filled.every((cell) => headerNames.has(cell))) {
        return filled.every((cell, index) => cell === header[index]) ? "repeated header" : "other header";
      }
    }
    if (totals.length > 0 && (totals.includes(label.toLowerCase()) || isSubtotal(label))) return "total";
    if (cells.length > width) return isBlank(cells.slice(width)) ? "data" : "too many cells";
    if (cells.length === width) return "data";
    if (isUnfinished && names.slice(cells.length).some(Boolean)) return "cut short";
    // Between spaces an empty cell leaves no trace, so there is no telling which one is absent.
    return delimiter === " " ? "too few cells" : "data";
  };
}
