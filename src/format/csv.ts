import Papa from "papaparse";

/** Null, undefined and a number that is not finite all leave the cell empty. */
export type CsvCell = string | number | null | undefined;

/** What a spreadsheet would run: a leading =, +, - or @, full-width or after spaces too, unless the cell is a number. */
const FORMULA = /^(?! *[+-](?:\d[\d.,]*|[.,]\d+)(?:[eE][+-]?\d+)?%? *$)(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/**
 * Whole lines of CSV, so that the results for several batches of rows can be joined.
 * Text that a spreadsheet would run as a formula gets a leading apostrophe.
 */
export function csvLines(rows: CsvCell[][]): string {
  if (rows.length === 0) return "";
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" && !Number.isFinite(cell) ? null : cell)),
  );
  return `${Papa.unparse(cells, { newline: "\n", escapeFormulae: FORMULA })}\n`;
}
