import { columnFiller } from "../cells/cell-reader";
import type { Column, ColumnRequest, Table } from "../table";

/** Rows are turned from text to numbers this many cells at a time, so that little text is held at once. */
const CELLS_IN_BATCH = 20_000;

/** Reads columns at these rows, which are in order: by the table's own way if it has one, or else from their text. */
export async function readAt(table: Table, requests: ColumnRequest[], rows: number[]): Promise<Column[]> {
  if (requests.length === 0) return [];
  if (table.readAt) return table.readAt(requests, rows);
  const { columns, add } = columnFiller(requests, rows.length);
  const batchRows = Math.ceil(CELLS_IN_BATCH / table.names.length) + 200;
  for (let from = 0; from < rows.length; from += batchRows) add(await table.cells(rows.slice(from, from + batchRows)));
  return columns;
}
