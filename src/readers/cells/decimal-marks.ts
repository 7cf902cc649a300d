import type { DecimalMark } from "../../core/choices/choices";
import { isTwoWays, readNumber } from "./numbers";

/** What bears on a column's decimal mark, besides its own cells. */
export interface MarkContext {
  chosen?: DecimalMark;
  /** Those that the table's columns of numbers show. */
  tableMarks: DecimalMark[];
  /** Of delimited text. */
  delimiter?: string;
}

export interface MarkDecision {
  decimal: DecimalMark;
  /** Whether the user or some cell gave the mark. */
  isSettled: boolean;
  /** A cell that reads two ways, when nothing settles which. */
  ambiguous?: string;
  /** Two cells that no one mark reads right, such as 12.345 and 12,345. */
  clash?: [string, string];
}

/** A column's cells, as evidence. */
export interface MarkEvidence {
  /** The marks that the cells give away. */
  marks: DecimalMark[];
  twoWays: string[];
  hasHundreds: boolean;
  hasGroups: boolean;
  isAllTwoWays: boolean;
}

const GROUPED_DECIMAL = /\d[.,]\d{3}[.,]\d/;

export function markEvidence(cells: string[], readings = cells.map(readNumber)): MarkEvidence {
  const shown = [...new Set(readings.flatMap(({ mark }) => mark ?? []))];
  const twoWays = cells.filter((_, row) => isTwoWays(readings[row]));
  const hasHundreds = twoWays.length > 0 && cells.filter((cell) => /^-?[1-9]\d\d$/.test(cell)).length >= 2;
  // Beside 987, and with never one or two decimals, the comma in 1,234 groups digits. That in 123,456 may not.
  const isGrouping =
    shown.length === 0 &&
    hasHundreds &&
    twoWays.every((cell) => cell.includes(",")) &&
    twoWays.some((cell) => /^\D*\d,/.test(cell));
  return {
    marks: isGrouping ? ["."] : shown,
    twoWays,
    hasHundreds,
    hasGroups: twoWays.length > 0 && cells.some((cell) => GROUPED_DECIMAL.test(cell)),
    isAllTwoWays: twoWays.length === readings.filter((reading) => Number.isFinite(reading["."])).length,
  };
}

export function decideMark(evidence: MarkEvidence, { chosen, tableMarks, delimiter }: MarkContext): MarkDecision {
  const { marks, twoWays, hasGroups } = evidence;
  const [withPoint, withComma] = [".", ","].map((mark) => twoWays.find((cell) => cell.includes(mark)));
  // Between commas, 1.234 is a plain number unless its own column says otherwise: "64,32" beside it is likelier a list.
  const shown = marks.length > 0 || (delimiter === "," && !withComma) ? marks : tableMarks;
  const settled = chosen ?? (shown.length === 1 ? shown[0] : undefined);
  const decision = { decimal: settled ?? ".", isSettled: settled !== undefined };
  const isStated = chosen !== undefined && marks.every((mark) => mark === chosen);
  if (withPoint && withComma && (marks.length > 1 || !(hasGroups || isStated)))
    return { ...decision, clash: [withPoint, withComma] };
  const isPlain = !shown.includes(",") && !withComma && !mayGroupByPoints(evidence, delimiter);
  return settled || isPlain ? decision : { ...decision, ambiguous: twoWays.at(0) };
}

/** Semicolons come with decimal commas, and money with two decimals or none. */
function mayGroupByPoints({ twoWays, hasHundreds, isAllTwoWays }: MarkEvidence, delimiter?: string): boolean {
  if (delimiter === ";" || (hasHundreds && delimiter !== undefined && delimiter !== ",")) return true;
  return (isAllTwoWays || hasHundreds) && twoWays.some((cell) => /\p{Sc}/u.test(cell));
}
