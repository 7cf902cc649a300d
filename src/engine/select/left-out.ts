import { InputError } from "../../core/report/outcome";
import { counted, formatCount } from "../../core/report/words";
import { PlaceTally } from "../../readers/tables/place-tally";
import type { ColumnStore } from "../columns/column-store";
import type { Layout } from "../columns/layout";
import type { AbsentCasesOf } from "./absent-cases";
import { selectModels } from "./row-selection";
import type { Selection } from "./selection";
import type { UsableRows } from "./usable-rows";

/** Selects each model's rows without those that the plan leaves out. `whole` has the models with them. */
export function selectLeavingOut(
  layout: Layout,
  usable: UsableRows,
  absentOf: AbsentCasesOf,
  { table }: ColumnStore,
): Selection & { whole?: Selection } {
  const { leaveOut } = layout.plan;
  const whole = selectModels(layout, usable, absentOf);
  if (leaveOut.length === 0 || whole.models.length === 0) return whole;
  const rows = [...new Set(leaveOut)].sort((a, b) => a - b);
  const stray = rows.find((row) => !Number.isInteger(row) || row < 1 || row > usable.counts.read);
  if (stray !== undefined) {
    const last = formatCount(usable.counts.read);
    throw new InputError(`There is no row ${stray} to leave out. The rows of data are numbered from 1 to ${last}.`);
  }
  const rest = selectModels(layout, usable, absentOf, rows);
  if (rest.models.length === 0) throw new InputError("Every usable row is left out. Keep some of them.");

  const tally = new PlaceTally<"left out">((row) => table.locate(row - 1));
  for (const row of rows) tally.add("left out", row);
  const note = `${counted(rows.length, "row is", "rows are")} left out by choice (${tally.entries()[0].where}).`;
  return { ...rest, notes: [...rest.notes, note], whole };
}
