import { InputError } from "../outcome";
import type { MetricResult, Metrics } from "../report";
import { quoted } from "../words";
import { HEADLINE_METRICS } from "./headline";
import { undefinedBecause, type Metric } from "./metric";
import type { Summary } from "./summary";
import { VARIANCE_METRICS } from "./variance";

export const METRIC_GROUPS = [
  { id: "headline", title: "Headline metrics", metrics: HEADLINE_METRICS },
  { id: "variance", title: "Variance and baselines", metrics: VARIANCE_METRICS },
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

/** Every metric that applies, with its baseline. */
export function allMetrics(summary: Summary): Metrics {
  const results: Metrics = {};
  for (const metric of METRICS) {
    const result = resultOf(metric, summary);
    if (!result) continue;
    const baseline = result.value === null ? undefined : metric.baseline?.compute(summary);
    results[metric.id] = result.value !== null && Number.isFinite(baseline) ? { ...result, baseline } : result;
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
