import { InputError } from "../../core/outcome";
import { cellText, type Cells, type Frame } from "../frame-table";
import type { FoundTable } from "./find-table";

/** Each is looked for in the whole frame, so their number bounds the work. */
const ROWS_COMPARED = 10;

/**
 * The kernel's frame, in the columns that the cell chose to show. A name such as `results` is often used again for the
 * next model, so the frame must still hold the rows that the output shows.
 */
export function wholeFrame(live: Frame, { cell, table, cut }: FoundTable): Frame {
  const shown = table.frame.columns;
  const byName = new Map(live.columns.toReversed().map((column) => [column.name, column]));
  const twinOf = (name: string) => {
    // A long name is shown cut short.
    const start = name.replace(/(…|\.{3})$/, "");
    return (
      byName.get(name) ?? (start === name ? undefined : live.columns.find((column) => column.name.startsWith(start)))
    );
  };
  const pairs = shown.flatMap(({ name, cells }) => {
    const twin = twinOf(name);
    return twin ? { cells, twin } : [];
  });
  const rows = live.columns.at(0)?.cells.length ?? 0;
  const total = cut?.isByCode || table.rows.total === Infinity ? undefined : table.rows.total;
  const step = Math.ceil(table.rows.shown / ROWS_COMPARED);
  const compared = Array.from({ length: Math.ceil(table.rows.shown / step) }, (_, at) => at * step);
  // `reset_index` shows a column that the variable lacks.
  const lost = shown.filter(({ name }) => !twinOf(name) && !/^(index|level_\d+)$/.test(name));
  if (lost.length > 0 || (total ?? rows) !== rows || !compared.every((row) => holdsRow(pairs, row, rows))) {
    throw new InputError(
      `The frame in the kernel is no longer the one that cell ${cell.number} shows. Run the cell again, or use Evaluate Variable for the frame as it is now.`,
    );
  }
  const shownNames = new Set(pairs.map(({ twin }) => twin.name));
  const columns = table.columns.isCut ? live.columns : live.columns.filter(({ name }) => shownNames.has(name));
  const note = `Cell ${cell.number} shows only a part of its table, so the whole frame was read from the kernel.`;
  return { ...live, columns, notes: [note, ...live.notes] };
}

function holdsRow(pairs: { cells: Cells; twin: { cells: Cells } }[], shownRow: number, rows: number): boolean {
  const checks = pairs.flatMap(({ cells, twin: { cells: values } }) => {
    const text = cellText(cells, shownRow);
    const digits = /^-?\d+(?:\.(\d+))?(?:e([-+]?\d+))?$/.exec(text);
    if (!digits || !(values instanceof Float64Array)) return [];
    // pandas pads what `round` has shortened with zeros, and shows a float32 with more digits than it has.
    const lastPlace = 10 ** (Number(digits[2] ?? 0) - (digits[1] ?? "").replace(/0+$/, "").length);
    const value = Number(text);
    return { values, value, tolerance: lastPlace / 2 + 1e-6 * Math.abs(value) };
  });
  for (let row = 0; row < rows; row++) {
    if (checks.every(({ values, value, tolerance }) => Math.abs(values[row] - value) <= tolerance)) return true;
  }
  return false;
}
