import type { DecimalMark } from "../../core/choices/choices";
import type { CellFormat, Table } from "../table";
import { decideMark, markEvidence, type MarkContext, type MarkDecision } from "./decimal-marks";
import { isPercent, readNumber, UNREADABLE, type Reading } from "./numbers";

/** What the preview shows of one column. */
export interface Profile extends MarkDecision {
  index: number;
  name: string;
  kind: "number" | "text" | "empty";
  /** Trimmed, one for each row of the preview. */
  cells: string[];
  /** Not finite where a cell has no number. */
  values: Float64Array;
  markContext: MarkContext;
  /** How to read the column as numbers. */
  numberFormat: CellFormat;
}

export type Profiler = typeof profileColumns;

/** Bounds the work on a table of many columns. */
const MAX_PREVIEW_CELLS = 200_000;
const MIN_PREVIEW_ROWS = 30;

/** `extraRows` are more rows for the preview, all of which are kept. */
export function profileColumns(
  { names, preview, delimiter }: Pick<Table, "names" | "preview" | "delimiter">,
  chosen?: DecimalMark,
  extraRows: string[][] = [],
): Profile[] {
  const step = Math.ceil(preview.length / Math.max(MIN_PREVIEW_ROWS, MAX_PREVIEW_CELLS / names.length));
  const rows = [...preview.filter((_, row) => row % step === 0), ...extraRows];
  const columns = names.map((name, index) => {
    const cells = rows.map((row) => row[index]?.trim() ?? "");
    const readings = cells.map(readNumber);
    return { index, name, kind: columnKind(readings), cells, readings, evidence: markEvidence(cells, readings) };
  });
  const tableMarks = [...new Set(columns.flatMap(({ kind, evidence }) => (kind === "number" ? evidence.marks : [])))];
  const markContext = { chosen, tableMarks, delimiter };

  return columns.map(({ readings, evidence, ...column }) => {
    const decision = decideMark(evidence, markContext);
    const { decimal, isSettled } = decision;
    const mayHideGroups = !isSettled && delimiter !== undefined && delimiter !== ",";
    return {
      ...column,
      ...decision,
      markContext,
      values: Float64Array.from(readings, (reading) => reading[decimal]),
      numberFormat: { kind: "number", decimal, inspectsDecimals: mayHideGroups || column.cells.some(isPercent) },
    };
  });
}

function columnKind(readings: Reading[]): Profile["kind"] {
  const numbers = readings.filter((reading) => Number.isFinite(reading["."])).length;
  const texts = readings.filter((reading) => reading["."] === UNREADABLE).length;
  return numbers + texts === 0 ? "empty" : numbers >= texts ? "number" : "text";
}
