import type { Metric } from "../../core/metrics/metric";
import type { ModelReport } from "../../core/report/report";
import { formatNumber } from "../../core/report/words";
import { ColumnStore } from "../columns/column-store";
import type { ModelRows } from "../select/selection";
import { measuredModel, scoreModel } from "./scored-model";

/** Gives each report its model's metrics on the `whole` rows, and returns a note on what leaving some out did. */
export function addMetricsBeforeLeavingOut(
  reports: ModelReport[],
  whole: ModelRows[],
  store: ColumnStore,
  predictors: number | undefined,
  only?: Metric[],
): string[] {
  for (const report of reports) {
    // Leaving out a whole split makes another the headline, and the two do not compare.
    const model = whole.find(
      ({ name, actual, splits }) =>
        name === report.name && actual.name === report.actual && splits?.[0].name === report.split,
    );
    if (!model) continue;
    const scored = scoreModel({ ...model, splits: undefined }, store, {
      predictors,
      withIntervals: false,
    });
    const { rows, metrics } = measuredModel(scored, only);
    report.beforeLeavingOut = { rows, metrics };
  }
  const [{ name, metrics, beforeLeavingOut }] = reports;
  const [before, after] = [beforeLeavingOut?.metrics.rmse?.value, metrics.rmse?.value];
  if (typeof before !== "number" || typeof after !== "number") return [];
  const whose = reports.length > 1 ? `The RMSE of ${name}` : "RMSE";
  return [`${whose} is ${formatNumber(before)} with nothing left out, and ${formatNumber(after)} as reported here.`];
}
