import type { Metric } from "../core/metrics/metric";
import { findMetric, METRIC_GROUPS } from "../core/metrics/registry";
import type { MetricResult, Metrics, ModelReport, SplitReport } from "../core/report/report";
import { formatCount, formatNumber } from "./numbers";

export { findMetric };

export type MetricDescription = Omit<Metric, "compute" | "baseline">;

export interface MetricSection {
  id: string;
  title: string;
  rows: MetricRow[];
}

export interface MetricRow {
  metric: MetricDescription;
  /** "lower is better", or empty for a metric that has no direction. */
  direction: string;
  /** What the cells' baselines predict: "mean" or "median". */
  baselineName?: string;
  /** One for each set of metrics given. */
  cells: MetricCell[];
}

export interface MetricCell {
  /** At full precision, for copying. */
  value: number | null;
  /** "4.589", "17.11%", "undefined", or empty where this model does not list the metric. */
  text: string;
  /** The 95% interval: "3.700 to 5.500". */
  interval?: string;
  /** Why the value is undefined, or a caveat on it. */
  remark?: string;
  baseline?: string;
}

const DIRECTIONS = { lower: "lower is better", higher: "higher is better", zero: "nearer 0 is better", neither: "" };

export function formatMetric({ unit }: MetricDescription, value: number): string {
  if (unit === "count") return formatCount(value);
  return formatNumber(value) + (unit === "percent" ? "%" : "");
}

export function toCell(metric: MetricDescription, result: MetricResult | undefined): MetricCell {
  if (!result) return { value: null, text: "" };
  if (result.value === null) return { value: null, text: "undefined", remark: result.reason };
  const { value, low, high, note, baseline } = result;
  return {
    value,
    text: formatMetric(metric, value),
    interval:
      low === undefined || high === undefined
        ? undefined
        : `${formatMetric(metric, low)} to ${formatMetric(metric, high)}`,
    remark: note,
    baseline: baseline === undefined ? undefined : formatMetric(metric, baseline),
  };
}

/** Lays metrics out side by side, one cell for each model. The first section holds the headline metrics. */
export function metricTable(columns: Metrics[]): MetricSection[] {
  return METRIC_GROUPS.map(({ id, title, metrics }) => ({
    id,
    title,
    rows: metrics
      .filter((metric) => columns.some((results) => metric.id in results))
      .map((metric) => ({
        metric,
        direction: DIRECTIONS[metric.better],
        baselineName: metric.baseline?.name,
        cells: columns.map((results) => toCell(metric, results[metric.id])),
      })),
  })).filter(({ rows }) => rows.length > 0);
}

type MetricColumn = SplitReport & { model: number };

/** The columns of the metric table: each model, with its other splits, and its score before any rows were left out, beside it. `model` indexes `models`. */
function metricColumns(models: ModelReport[]): MetricColumn[] {
  return models.flatMap(({ name, split = "", rows, metrics, otherSplits = [], beforeLeavingOut }, model) => {
    if (otherSplits.length === 0 && !beforeLeavingOut) return [{ name, rows, metrics, model }];
    const labelled = (label: string) => (otherSplits.length > 0 ? `${split}, ${label}` : label);
    const headline = beforeLeavingOut
      ? [
          { name: labelled("after leaving out"), rows, metrics },
          { name: labelled("before leaving out"), ...beforeLeavingOut },
        ]
      : [{ name: split, rows, metrics }];
    const splits = [...headline, ...otherSplits];
    return splits.map((part) => ({ ...part, model, name: models.length > 1 ? `${name} (${part.name})` : part.name }));
  });
}

/** The metric table of a report. Some results go without saying, unless that metric was asked for. */
export function modelTable(models: ModelReport[]): { columns: MetricColumn[]; sections: MetricSection[] } {
  const columns = metricColumns(models);
  const isWorthARow = ({ metric }: MetricRow) =>
    models[0].verdict === undefined ||
    columns.some(
      ({ metrics }) => metric.id in metrics && (metric.isWorthShowing?.(metrics[metric.id], metrics) ?? true),
    );
  const sections = metricTable(columns.map(({ metrics }) => metrics));
  return { columns, sections: sections.map((section) => ({ ...section, rows: section.rows.filter(isWorthARow) })) };
}
