import { InputError } from "../../core/report/outcome";
import { counted } from "../../core/report/words";
import { cellText, type Cells, type Frame } from "../tables/frame-table";
import type { FoundTable } from "./find-table";
import { cellTests, type RowTest, type Twins } from "./same-rows";
import { lengthOf } from "./shown-table";

/** Each is looked for in the whole frame, so their number bounds the work. */
const ROWS_COMPARED = 10;

/** A row of the output, by its place there. */
interface ShownRow {
  at: number;
  isAt: RowTest;
}

/**
 * The kernel's frame, in the rows and columns that the cell's code chose. A name such as `results` is often used again
 * for the next model, so the frame must still hold the rows that the output shows.
 */
export function wholeFrame(live: Frame, found: FoundTable): Frame {
  const { cell, table, cut } = found;
  const byName = new Map(live.columns.toReversed().map((column) => [column.name, column]));
  const twinOf = (name: string) => {
    // A long name is shown cut short.
    const start = name.replace(/(…|\.{3})$/, "");
    return (
      byName.get(name) ?? (start === name ? undefined : live.columns.find((column) => column.name.startsWith(start)))
    );
  };
  const twins = table.frame.columns.flatMap(({ name, cells }) => {
    const twin = twinOf(name);
    return twin ? { name: twin.name, shown: cells, live: twin.cells } : [];
  });
  // `reset_index` shows a column that the variable lacks.
  const lacksColumn = table.frame.columns.some(({ name }) => !twinOf(name) && !/^(index|level_\d+)$/.test(name));
  const compared = lacksColumn ? [] : comparedRows(twins, live, found);
  const rows = live.columns.at(0)?.cells.length ?? 0;
  const length = (cut?.isByCode ? undefined : lengthOf(table.rows)) ?? rows;
  const isSlice = cut?.isSlice && length < rows;
  const isWhole = () => length === rows && compared.every(({ isAt }) => rowsWhere(rows, isAt, 1).length > 0);
  const starts = isSlice ? sliceStarts(compared, found, length, rows) : isWhole() ? [0] : [];
  if (compared.length === 0 || starts.length !== 1) {
    throw new InputError(
      isSlice
        ? `The rows that cell ${cell.number} shows could not be placed in the kernel's frame. Run the cell again, or assign its table to a variable and use Evaluate Variable.`
        : `The frame in the kernel is no longer the one that cell ${cell.number} shows, or the cell's format hides its values. Run the cell again, or use Evaluate Variable for the frame as it is now.`,
    );
  }
  const shownNames = new Set(twins.map(({ name }) => name));
  const kept = (cells: Cells) => (isSlice ? sliced(cells, starts[0], length) : cells);
  const read = cut?.isSlice ? `the ${counted(length, "row")} that its code takes were` : "the whole frame was";
  return {
    columns: live.columns
      .filter(({ name }) => table.columns.isCut || shownNames.has(name))
      .map(({ name, cells }) => ({ name, cells: kept(cells) })),
    labels: live.labels && kept(live.labels),
    notes: [`Cell ${cell.number} shows only a part of its table, so ${read} read from the kernel.`, ...live.notes],
  };
}

/** Rows from across the output. One that has no number to check proves nothing, and is left out. */
function comparedRows(twins: Twins[], { labels }: Frame, { cell, table }: FoundTable): ShownRow[] {
  const last = table.rows.shown - 1;
  const places = Array.from({ length: ROWS_COMPARED }, (_, at) => Math.round((at * last) / (ROWS_COMPARED - 1)));
  // In a long frame, some other row may well have the same rounded values.
  const shownLabels = /(reset|ignore|relabel|format)_index/.test(cell.code) ? undefined : table.frame.labels;
  return [...new Set(places)].flatMap((at) => {
    const tests = cellTests(twins, at);
    if (tests.length === 0) return [];
    const label = shownLabels ? cellText(shownLabels, at) : "";
    if (labels instanceof Float64Array && /^\d+$/.test(label)) tests.unshift((row) => labels[row] === Number(label));
    return { at, isAt: (row: number) => tests.every((test) => test(row)) };
  });
}

/** Where a run of `length` rows begins and ends as the output does. So the slice's bounds need not be evaluated. */
function sliceStarts(compared: ShownRow[], { table }: FoundTable, length: number, rows: number): number[] {
  const offset = (at: number) => (at < (table.gapAt ?? Infinity) ? at : at + length - table.rows.shown);
  return rowsWhere(rows - length + 1, (start) => compared.every(({ at, isAt }) => isAt(start + offset(at))), 2);
}

function rowsWhere(rows: number, test: RowTest, most: number): number[] {
  const found: number[] = [];
  for (let row = 0; row < rows && found.length < most; row++) if (test(row)) found.push(row);
  return found;
}

function sliced(cells: Cells, start: number, length: number): Cells {
  return cells instanceof Float64Array
    ? cells.slice(start, start + length)
    : { length, at: (row) => cells.at(start + row) };
}
