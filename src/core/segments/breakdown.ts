import { describeFilter } from "../choices/conditions";
import { subset, type Observations } from "../data/observations";
import { groupPositions } from "../data/positions";
import { someMetrics } from "../metrics/measure";
import { findMetric } from "../metrics/registry";
import { Summary } from "../metrics/summary";
import type { Breakdown } from "../report/report";
import { TopK } from "../statistics/top-k";
import { conditionOn, toFeature, type ColumnValues } from "./feature";

const MAX_GROUPS = 100;
const RANGES = 10;

/** The main metrics for each label of a column, or each tenth of its numbers. `column` has a value for each position. */
export function breakDown(data: Observations, column: ColumnValues): Breakdown {
  const feature = toFeature(column, RANGES);
  const { bins, binCount } = feature;
  const { actual, predicted } = data;
  const [squares, counts] = [new Float64Array(binCount), new Uint32Array(binCount)];
  for (let i = 0; i < bins.length; i++) {
    squares[bins[i]] += (actual[i] - predicted[i]) ** 2;
    counts[bins[i]]++;
  }
  const largest = new TopK(MAX_GROUPS);
  squares.forEach((total, bin) => counts[bin] > 0 && largest.offer(bin, total));
  const shown = largest.positions().sort((a, b) => a - b);
  const groupOf = new Uint32Array(binCount).fill(shown.length);
  shown.forEach((bin, at) => (groupOf[bin] = at));
  const members = groupPositions(bins.length, shown.length + 1, (position) => groupOf[bins[position]]);

  const ids = [
    "mae",
    "rmse",
    "bias",
    "r2",
    "mape",
    ...(data.order ? ["mda", "mase"] : []),
    ...(data.bands ? ["coverage"] : []),
  ];
  const groups = shown.map((bin, at) => {
    const summary = new Summary(subset(data, members[at]));
    const value = column.values[members[at][0]];
    const isOneValue = feature.isRange && members[at].every((position) => column.values[position] === value);
    const filter = column.filters?.[bin] ?? [
      isOneValue ? { column: column.name, level: String(value) } : conditionOn(feature, bin, bin),
    ];
    return {
      label: describeFilter(filter),
      filter,
      rows: summary.rows,
      metrics: someMetrics(summary, ids.map(findMetric)),
    };
  });
  if (!feature.isRange) groups.sort((a, b) => (b.metrics.rmse.value ?? 0) - (a.metrics.rmse.value ?? 0));
  return { column: column.name, groups, omitted: counts.filter(Boolean).length - shown.length };
}
