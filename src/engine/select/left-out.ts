import type { Metric } from "../../core/metrics/metric";
import type { Summary } from "../../core/metrics/summary";
import { InputError } from "../../core/report/outcome";
import type { ModelReport } from "../../core/report/report";
import { counted, formatCount, formatNumber } from "../../core/report/words";
import { PlaceTally } from "../../readers/tables/place-tally";
import type { AbsentCasesOf } from "./absent-cases";
import { measuredModel, scoreModel } from "../score/scored-model";
import type { ColumnStore } from "../columns/column-store";
import type { Layout } from "../columns/layout";
import { selectModels, type ModelRows, type Selection } from "./row-selection";
import type { UsableRows } from "./usable-rows";

/** Selects each model's rows without those numbered in `leaveOut`. `whole` has the models with them. */
export function selectLeavingOut(
  layout: Layout,
  usable: UsableRows,
  absentOf: AbsentCasesOf,
  { table }: ColumnStore,
  leaveOut: number[] = [],
): Selection & { whole?: Selection } {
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

/** Gives each report its model's metrics on the `whole` rows, and returns a note on what leaving some out did. */
export function addMetricsBeforeLeavingOut(
  reports: ModelReport[],
  whole: ModelRows[],
  store: ColumnStore,
  options: Pick<Summary["options"], "predictors"> & { only?: Metric[] },
): string[] {
  for (const report of reports) {
    // Leaving out a whole split makes another the headline, and the two do not compare.
    const model = whole.find(
      ({ name, actual, splits }) =>
        name === report.name && actual.name === report.actual && splits?.[0].name === report.split,
    );
    if (!model) continue;
    const scored = scoreModel({ ...model, splits: undefined }, store, {
      predictors: options.predictors,
      withIntervals: false,
    });
    const { rows, metrics } = measuredModel(scored, options.only);
    report.beforeLeavingOut = { rows, metrics };
  }
  const [{ name, metrics, beforeLeavingOut }] = reports;
  const [before, after] = [beforeLeavingOut?.metrics.rmse?.value, metrics.rmse?.value];
  if (typeof before !== "number" || typeof after !== "number") return [];
  const whose = reports.length > 1 ? `The RMSE of ${name}` : "RMSE";
  return [`${whose} is ${formatNumber(before)} with nothing left out, and ${formatNumber(after)} as reported here.`];
}
