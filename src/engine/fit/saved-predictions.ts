import type { Predictions } from "../../core/report/queries";
import type { Profile } from "../../readers/cells/profile";
import { uniqueNames, type Table } from "../../readers/table";
import { cellText, type Frame } from "../../readers/tables/frame-table";
import { unambiguous } from "../../readers/cells/typed-cells";

const CELLS_IN_PAGE = 200_000;

/** Pages through `kept` columns of the source, followed by `own` ones, whose plain names need no guessing. */
export function predictionPages(table: Table, kept: Profile[], own: Frame["columns"]) {
  const names = uniqueNames([...own, ...kept].map(({ name }) => name));
  const header = [...names.slice(own.length), ...names.slice(0, own.length)];
  const total = own[0].cells.length;
  return async (from: number): Promise<Predictions> => {
    const to = Math.min(total, from + Math.ceil(CELLS_IN_PAGE / header.length));
    const rows = Array.from({ length: to - from }, (_, at) => from + at);
    const cells = await table.cells(
      rows,
      kept.map(({ index }) => index),
    );
    return {
      header,
      total,
      rows: rows.map((row, at) => [
        ...kept.map(({ index }) => cells[at][index] ?? ""),
        ...own.map((column) => unambiguous(cellText(column.cells, row))),
      ]),
    };
  };
}
