import { TABLE_MIME_TYPES, type CellOutput, type TableMimeType } from "./cell";
import { delimitedTables } from "./delimited-tables";
import { htmlTables } from "./html-tables";
import { printedTables } from "./printed-tables";
import { dataResourceTables, recordTables } from "./record-tables";
import { extent, type ShownTable } from "./shown-table";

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

/** The tables in a cell's outputs, in order. */
export function outputTables(outputs: CellOutput[]): OutputTable[] {
  const tables = joinPrinted(outputs).flatMap(({ kind, data }) => bestForm(data).map((table) => ({ ...table, kind })));
  return tables
    .map((table) => {
      const alike = tables.filter(({ kind }) => kind === table.kind);
      return { ...table, place: { at: alike.indexOf(table), of: alike.length } };
    })
    .filter((table) => table.rows.shown > 0 && table.columns.shown > 0 && !isSummary(table));
}

/** A kernel sends printed text in pieces, and may break it in the middle of a table. */
function joinPrinted(outputs: CellOutput[]): CellOutput[] {
  const printed = outputs.filter(({ kind }) => kind === "printed");
  const text = printed.map(({ data }) => data["text/plain"] ?? "").join("");
  return outputs.flatMap((output) =>
    output.kind !== "printed" ? output : output === printed[0] ? { ...output, data: { "text/plain": text } } : [],
  );
}

function bestForm(data: CellOutput["data"]): ShownTable[] {
  for (const type of TABLE_MIME_TYPES) {
    const tables = data[type] ? READERS[type](data[type]) : [];
    if (tables.length === 0) continue;
    // A data resource does not say whether it is cut, but the HTML beside it does.
    const [html] = type === "application/vnd.dataresource+json" ? htmlTables(data["text/html"] ?? "") : [];
    if (!html) return tables;
    const total = html.rows.total ?? (html.rows.isCut ? Infinity : html.rows.shown);
    return tables.map((table) => ({ ...table, rows: extent(table.rows.shown, total) }));
  }
  return [];
}

/** `describe()` and `corr()` have the columns of a table of predictions, but their rows are statistics. */
function isSummary({ frame: { labels, columns }, rows }: ShownTable): boolean {
  const rowNames = Array.from({ length: Math.min(rows.shown, 20) }, (_, row) => (labels ?? columns[0].cells).at(row));
  return (
    ["count", "mean", "std"].every((name) => rowNames.includes(name)) ||
    (rows.shown === columns.length && rowNames.every((name, at) => name === columns[at].name && isNaN(Number(name))))
  );
}
