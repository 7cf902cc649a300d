import { namesARole } from "../../core/names/names";
import { countOf, kindOf, shapeOf, type CellKind, type RowShape } from "./shape";

/** A non-blank record near the top of a file. */
export interface HeadRecord {
  cells: string[];
  /** From 0. */
  line: number;
  isComment: boolean;
}

export interface Heading {
  /** Absent when the file has no header. */
  header?: HeadRecord;
  /** As many as the table has columns. */
  names: string[];
  /** The index of the first record of data, or the number of records when there is none. */
  firstData: number;
  shape: RowShape;
}

/**
 * Finds the column names among titles, comments, group names and units. A header has text where the rows
 * below have numbers; of several such records, the one that names most columns wins.
 */
export function findHeading(records: HeadRecord[], width: number): Heading {
  const body = records.filter(({ cells, isComment }) => !isComment && cells.length === width);
  const shape = shapeOf(
    body.map(({ cells }) => cells),
    width,
  );
  const { numeric } = shape;
  const count = ({ cells }: HeadRecord, kind: CellKind) => countOf(kind, cells, shape);
  const isPlainData = (record: HeadRecord) =>
    !record.isComment &&
    record.cells.length === width &&
    count(record, "text") === 0 &&
    count(record, "number") >= Math.max(1, 0.6 * numeric.length);

  const plainData = records.findIndex(isPlainData);
  const candidates = records.slice(0, plainData < 0 ? undefined : plainData + 1).filter((record, index) => {
    const shift = record.cells.length === width - 1 ? 1 : 0;
    const hasNames = numeric.length === 0 || numeric.some((column) => kindOf(record.cells[column - shift]) === "text");
    const fits = record.isComment ? record.cells.length + shift === width : record.cells.length + shift >= width;
    return fits && (hasNames || (index === 0 && countsFromZero(record.cells)));
  });
  const scores = candidates.map((record) => headerScore(record, width, numeric.length > 0));
  const header = candidates[scores.indexOf(Math.max(...scores))] as HeadRecord | undefined;

  const below = header ? records.indexOf(header) + 1 : 0;
  const isData = (record: HeadRecord, index: number) => {
    if (record.isComment || index < below) return false;
    if (!header) return record.cells.length === width && (count(record, "number") > 0 || numeric.length === 0);
    // A row of units has no numbers, and neither has a row whose values are spelled as missing.
    const isUnits = count(record, "number") === 0 && count(record, "text") > 0;
    return !isUnits || index > below + 1;
  };
  const firstData = records.findIndex(isData);
  return {
    header,
    names: namesFrom(header, width, body),
    firstData: firstData < 0 ? records.length : firstData,
    shape,
  };
}

function headerScore({ cells, isComment }: HeadRecord, width: number, hasNumbers: boolean): number {
  const names = new Set(
    cells.map((cell) => cell.trim()).filter((cell) => cell && (!hasNumbers || kindOf(cell) !== "number")),
  );
  const misfit = Math.abs(cells.length - width);
  const roles = hasNumbers ? Math.min(2, cells.slice(0, 200).filter(namesARole).length) : 0;
  return Math.min(names.size, width) - misfit + 0.75 * roles - (isComment ? 1.25 : 0);
}

/** pandas numbers the columns of a frame that has no names. */
function countsFromZero(cells: string[]): boolean {
  const names = cells.slice(cells[0] === "" ? 1 : 0);
  return names.length > 1 && names.every((name, index) => name.trim() === String(index));
}

function namesFrom(header: HeadRecord | undefined, width: number, body: HeadRecord[]): string[] {
  if (!header) return Array.from({ length: width }, (_, index) => String(index + 1));
  if (header.cells.length >= width) return header.cells;
  // One name short: either each row ends in a delimiter, or the first column holds R's row names.
  return body.every(({ cells }) => cells[width - 1].trim() === "") ? [...header.cells, ""] : ["", ...header.cells];
}
