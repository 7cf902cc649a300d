import type { DefinedMetric, MetricResult, Metrics } from "../report/report";
import { tMultiplier } from "../statistics/distributions";
import { undefinedBecause, type Metric } from "./metric";
import { METRICS } from "./registry";
import type { Summary } from "./summary";
import { intervalAround, uncertaintyOf } from "./uncertainty";

export function resultOf(metric: Metric, summary: Summary): MetricResult | undefined {
  const computed = metric.compute(summary);
  if (computed !== undefined && summary.weight === 0) return undefinedBecause("every weight is 0");
  const result = typeof computed === "number" ? { value: computed } : computed;
  if (!result || result.value === null || Number.isFinite(result.value)) return result;
  return undefinedBecause("the values are too large or too small for double precision");
}

function withInterval(metric: Metric, summary: Summary, result: DefinedMetric): DefinedMetric {
  const uncertainty = metric.range && uncertaintyOf(summary, (part) => resultOf(metric, part)?.value ?? NaN);
  if (!metric.range || !uncertainty) return result;
  const [low, high] =
    intervalAround(result.value, tMultiplier(uncertainty.df) * uncertainty.standardError, metric.range) ?? [];
  return low === undefined ? result : { value: result.value, low, high, note: result.note };
}

/** Those of the metrics that apply, with their baselines, and their intervals if the summary allows. */
export function allMetrics(summary: Summary, metrics = METRICS): Metrics {
  const results: Metrics = {};
  for (const metric of metrics) {
    const result = resultOf(metric, summary);
    if (!result) continue;
    const baseline = metric.baseline?.compute(summary);
    results[metric.id] =
      result.value === null
        ? result
        : { ...withInterval(metric, summary, result), baseline: Number.isFinite(baseline) ? baseline : undefined };
  }
  return results;
}

/** Just these metrics. One that would not be listed is undefined, so that a script finds every key it asked for. */
export function someMetrics(summary: Summary, metrics: Metric[]): Metrics {
  return Object.fromEntries(
    metrics.map((metric) => [
      metric.id,
      resultOf(metric, summary) ?? undefinedBecause("it does not apply to this table"),
    ]),
  );
}
