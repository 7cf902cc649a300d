import type { DecimalMark } from "../core/choices";
import { InputError } from "../core/outcome";
import { quoted } from "../core/words";
import { readNumber, UNREADABLE, type Reading } from "./numbers";
import type { CellFormat, Table } from "./table";

/** What the preview shows of one column. */
export interface Profile {
  index: number;
  name: string;
  kind: "number" | "text" | "empty";
  /** Trimmed, one for each row of the preview. */
  cells: string[];
  /** Not finite where a cell has no number. */
  values: Float64Array;
  decimal: DecimalMark;
  /** A cell that reads two ways, when nothing in the table settles which. */
  ambiguous?: string;
}

/** Bounds the work on a table of many columns. */
const MAX_PREVIEW_CELLS = 200_000;
const MIN_PREVIEW_ROWS = 30;

export function profileColumns({ names, preview, isCommaSeparated }: Table, chosenMark?: DecimalMark): Profile[] {
  const step = Math.ceil(preview.length / Math.max(MIN_PREVIEW_ROWS, MAX_PREVIEW_CELLS / names.length));
  const rows = preview.filter((_, row) => row % step === 0);
  const columns = names.map((name, index) => {
    const cells = rows.map((row) => row[index]?.trim() ?? "");
    const readings = cells.map(readNumber);
    const kind = columnKind(readings);
    return { index, name, kind, cells, readings, marks: kind === "number" ? marksShown(cells, readings) : [] };
  });
  const tableMarks = [...new Set(columns.flatMap(({ marks }) => marks))];

  return columns.map(({ readings, marks, ...column }) => {
    const twoWays = column.cells.filter((_, row) => isTwoWays(readings[row]));
    const hasCommas = twoWays.some((cell) => cell.includes(","));
    // Between commas, 1.234 is a plain number unless its own column says otherwise: "64,32" beside it is likelier a list.
    const shown = marks.length > 0 || (isCommaSeparated && !hasCommas) ? marks : tableMarks;
    const settled = chosenMark ?? (shown.length === 1 ? shown[0] : undefined);
    const isPlain = !shown.includes(",") && !hasCommas && (isCommaSeparated !== false || !hasHundreds(column.cells));
    const decimal = settled ?? ".";
    return {
      ...column,
      decimal,
      values: Float64Array.from(readings, (reading) => reading[decimal]),
      ambiguous: settled || isPlain ? undefined : twoWays[0],
    };
  });
}

/** How to read a column of numbers. Throws the question when that is not settled. */
export function numberFormat({ name, decimal, ambiguous }: Profile): CellFormat {
  if (ambiguous === undefined) return { kind: "number", decimal };
  const reading = readNumber(ambiguous);
  throw new InputError(
    `In ${quoted(name)}, ${ambiguous} could be ${reading["."]} or ${reading[","]}, and nothing in the file settles which.`,
    { kind: "decimal", example: ambiguous, readings: { ".": reading["."], ",": reading[","] } },
  );
}

function isTwoWays(reading: Reading): boolean {
  return !Object.is(reading["."], reading[","]);
}

function columnKind(readings: Reading[]): Profile["kind"] {
  const numbers = readings.filter((reading) => Number.isFinite(reading["."])).length;
  const texts = readings.filter((reading) => reading["."] === UNREADABLE).length;
  return numbers + texts === 0 ? "empty" : numbers >= texts ? "number" : "text";
}

function marksShown(cells: string[], readings: Reading[]): DecimalMark[] {
  const marks = [...new Set(readings.flatMap(({ mark }) => mark ?? []))];
  const twoWays = cells.filter((_, row) => isTwoWays(readings[row]));
  if (marks.length > 0 || twoWays.length === 0) return marks;
  // Beside 1234, the mark in 1,234 groups nothing. Beside 987, and with never one or two decimals, a comma does.
  const written = twoWays[0].includes(",") ? "," : ".";
  if (cells.some((cell) => /^-?\d{4,}$/.test(cell))) return [written];
  return written === "," && hasHundreds(cells) ? ["."] : [];
}

function hasHundreds(cells: string[]): boolean {
  return cells.filter((cell) => /^-?[1-9]\d\d$/.test(cell)).length >= 2;
}
