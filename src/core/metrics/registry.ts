import { InputError } from "../outcome";
import type { DefinedMetric, MetricResult, Metrics } from "../report";
import { quoted } from "../words";
import { FURTHER_METRICS } from "./further";
import { HEADLINE_METRICS } from "./headline";
import { undefinedBecause, type Metric } from "./metric";
import type { Summary } from "./summary";
import { intervalAround, uncertaintyOf } from "./uncertainty";
import { VARIANCE_METRICS } from "./variance";

export const METRIC_GROUPS = [
  { id: "headline", title: "Headline metrics", metrics: HEADLINE_METRICS },
  { id: "variance", title: "Variance and baselines", metrics: VARIANCE_METRICS },
  { id: "further", title: "Further metrics", metrics: FURTHER_METRICS },
];

export const METRICS: Metric[] = METRIC_GROUPS.flatMap(({ metrics }) => metrics);

export function findMetric(id: string): Metric {
  const metric = METRICS.find((candidate) => candidate.id === id.toLowerCase());
  if (metric) return metric;
  throw new InputError(`There is no metric ${quoted(id)}. Use one of: ${METRICS.map(({ id }) => id).join(", ")}.`);
}

function resultOf(metric: Metric, summary: Summary): MetricResult | undefined {
  const computed = metric.compute(summary);
  const result = typeof computed === "number" ? { value: computed } : computed;
  if (!result || result.value === null || Number.isFinite(result.value)) return result;
  return undefinedBecause("the values are too large or too small for double precision");
}

function withInterval(metric: Metric, summary: Summary, result: DefinedMetric): DefinedMetric {
  const uncertainty = metric.range && uncertaintyOf(summary, (part) => resultOf(metric, part)?.value ?? NaN);
  const [low, high] = (metric.range && uncertainty && intervalAround(result.value, uncertainty, metric.range)) ?? [];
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
