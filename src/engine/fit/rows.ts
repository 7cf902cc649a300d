import { positionsWhere } from "../../core/data/positions";
import { counted, formatCount, listed, quoted } from "../../core/report/words";
import type { ColumnValues } from "../../core/segments/feature";
import { completeRows, needed } from "../select/usable-rows";

/** The rows that have a value in all of these columns, apart from a last row of totals. */
export function rowsToPredict(columns: ColumnValues[], hasTotals: boolean) {
  const read = columns[0].values.length - +hasTotals;
  const needs = [...new Map(columns.map((column) => [column.name, column])).values()].map((column) =>
    needed(column, quoted(column.name)),
  );
  const rows = completeRows(needs, read) ?? positionsWhere(read, () => true);
  const gaps = needs.flatMap((need) => {
    const lacking = read - (completeRows([need], read)?.length ?? read);
    return lacking > 0 ? `${formatCount(lacking)} in ${need.label}` : [];
  });
  const incomplete = read - rows.length;
  const note = `The fit leaves out ${counted(incomplete, "incomplete row")}. Missing values: ${listed(gaps)}.`;
  return { rows, incomplete, notes: incomplete > 0 ? [note] : [] };
}

/** Parts the rows to train on from those that are left out by choice, which are only predicted. */
export function withoutLeftOut(rows: Uint32Array, { leaveOut }: { leaveOut: number[] }) {
  const numbers = new Set(leaveOut);
  const omitted = rows.filter((row) => numbers.has(row + 1));
  if (omitted.length === 0) return { rows, omitted, notes: [] };
  const note = `The fit is made without ${counted(omitted.length, "row")} left out by choice.`;
  return { rows: rows.filter((row) => !numbers.has(row + 1)), omitted, notes: [note] };
}
