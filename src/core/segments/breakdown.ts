import { describeFilter } from "../choices/conditions";
import { subset, type Observations } from "../data/observations";
import { groupPositions } from "../data/positions";
import { someMetrics } from "../metrics/measure";
import { findMetric } from "../metrics/registry";
import { Summary } from "../metrics/summary";
import type { SummaryOptions } from "../metrics/summary-options";
import type { Breakdown, Metrics } from "../report/report";
import { TopK } from "../statistics/top-k";
import { conditionOn, toFeature, type ColumnValues } from "./feature";

const MAX_GROUPS = 100;
const RANGES = 10;

/** The main metrics of some of a model's rows. Scaled errors keep the whole model's scales. */
export function measurePart(data: Observations, { steps, rankBy }: SummaryOptions): { rows: number; metrics: Metrics } {
  const ids = [
    ...["mae", "rmse", "bias", "r2", "mape"],
    ...(data.order && !steps?.flaw ? ["mda", "mase", "rmsse"] : []),
    ...(data.bands ? ["coverage"] : []),
    ...(rankBy ? [rankBy] : []),
  ];
  const summary = new Summary(data, { steps });
  return { rows: summary.rows, metrics: someMetrics(summary, [...new Set(ids)].map(findMetric)) };
}

/** The main metrics for each label of a column, or each tenth of its numbers. `column` has a value for each position. */
export function breakDown({ data, options }: Summary, column: ColumnValues): Breakdown {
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

  const groups = shown.map((bin, at) => {
    const value = column.values[members[at][0]];
    const isOneValue = feature.isRange && members[at].every((position) => column.values[position] === value);
    const filter = column.filters?.[bin] ?? [
      isOneValue ? { column: column.name, level: String(value) } : conditionOn(feature, bin, bin),
    ];
    return { label: describeFilter(filter), filter, ...measurePart(subset(data, members[at]), options) };
  });
  if (!feature.isRange) groups.sort((a, b) => (b.metrics.rmse.value ?? 0) - (a.metrics.rmse.value ?? 0));
  return { column: column.name, groups, omitted: counts.filter(Boolean).length - shown.length };
}
