import { cellReader } from "./cell-reader";
import type { Column, ColumnRequest, Table } from "./table";

/** Rows are turned from text to numbers this many cells at a time, so that little text is held at once. */
const CELLS_IN_BATCH = 20_000;

/** Reads columns at these rows, which are in order: by the table's own way if it has one, or else from their text. */
export async function readAt(table: Table, requests: ColumnRequest[], rows: number[]): Promise<Column[]> {
  if (requests.length === 0) return [];
  if (table.readAt) return table.readAt(requests, rows);
  const readers = requests.map(({ format }) => cellReader(format));
  const columns = readers.map(({ levels }) => ({ values: new Float64Array(rows.length), levels }));
  const batchRows = Math.ceil(CELLS_IN_BATCH / table.names.length) + 200;
  for (let from = 0; from < rows.length; from += batchRows) {
    const cells = await table.cells(rows.slice(from, from + batchRows));
    requests.forEach(({ index }, at) => readers[at].readRows(cells, index, columns[at].values, from));
  }
  return columns;
}
