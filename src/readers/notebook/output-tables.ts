import { unlessRefused } from "../../core/report/outcome";
import { checkColumnCount } from "../limits";
import { TABLE_MIME_TYPES, type CellOutput, type TableMimeType } from "./cell";
import { delimitedTables } from "./delimited-tables";
import { htmlTables } from "./html-tables";
import { checkCount, MAX_OUTPUT_CHARACTERS } from "./limits";
import { printedTables } from "./printed-tables";
import { dataResourceTables, recordTables } from "./record-tables";
import { extent, lengthOf, type ShownTable } from "./shown-table";

const READERS: Record<TableMimeType, (text: string) => ShownTable[]> = {
  "text/csv": delimitedTables,
  "application/vnd.dataresource+json": dataResourceTables,
  "application/json": recordTables,
  "text/html": htmlTables,
  "text/plain": printedTables,
};

export interface OutputTable extends ShownTable {
  kind: CellOutput["kind"];
  /** Its place, from 0, among the `of` tables in the cell's outputs of this kind. */
  place: { at: number; of: number };
}

/** The tables in a cell's outputs, in order. The reasons for any that cannot be read are added to `refusals`. */
export function outputTables(outputs: CellOutput[], refusals: string[]): OutputTable[] {
  const counts = { result: 0, display: 0, printed: 0 };
  return joinPrinted(outputs)
    .flatMap((output) =>
      bestForm(output, refusals).map((table) => ({ table, kind: output.kind, at: counts[output.kind]++ })),
    )
    .map(({ table, kind, at }) => ({ ...table, kind, place: { at, of: counts[kind] } }))
    .filter((table) => table.rows.shown > 0 && table.columns.shown > 0 && !isSummary(table));
}

/** A kernel sends printed text in pieces, and may break it in the middle of a table. */
function joinPrinted(outputs: CellOutput[]): CellOutput[] {
  const printed = outputs.filter(({ kind }) => kind === "printed");
  const text = printed.map(({ data }) => data["text/plain"] ?? "").join("");
  const refusals = printed.flatMap((output) => output.refusals ?? []);
  // With a piece missing, the rest would pass for a whole table.
  const joined: CellOutput = { kind: "printed", data: refusals.length > 0 ? {} : { "text/plain": text }, refusals };
  return outputs.flatMap((output) => (output.kind !== "printed" ? output : output === printed[0] ? joined : []));
}

function bestForm({ data, refusals: earlier = [] }: CellOutput, refusals: string[]): ShownTable[] {
  const reasons = [...earlier];
  for (const type of TABLE_MIME_TYPES) {
    const tables = unlessRefused(() => tablesInForm(data, type), reasons);
    if (tables?.length) return tables;
  }
  refusals.push(...reasons);
  return [];
}

function tablesInForm(data: CellOutput["data"], type: TableMimeType): ShownTable[] {
  const text = data[type];
  if (!text) return [];
  checkCount("An output", text.length, MAX_OUTPUT_CHARACTERS, "characters");
  const tables = READERS[type](text);
  for (const { frame } of tables) checkColumnCount(frame.columns.length);
  // A data resource does not say whether it is cut, but the HTML beside it does.
  const [html] = type === "application/vnd.dataresource+json" ? tablesInForm(data, "text/html") : [];
  if (!html) return tables;
  const total = lengthOf(html.rows) ?? Infinity;
  return tables.map((table) => ({ ...table, rows: extent(table.rows.shown, total) }));
}

/** `describe()` and `corr()` have the columns of a table of predictions, but their rows are statistics. */
function isSummary({ frame: { labels, columns }, rows }: ShownTable): boolean {
  const rowNames = Array.from({ length: Math.min(rows.shown, 20) }, (_, row) => (labels ?? columns[0].cells).at(row));
  return (
    ["count", "mean", "std"].every((name) => rowNames.includes(name)) ||
    (rows.shown === columns.length && rowNames.every((name, at) => name === columns[at].name && isNaN(Number(name))))
  );
}
