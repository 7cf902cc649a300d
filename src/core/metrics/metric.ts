import type { MetricResult, UndefinedMetric } from "../report";
import type { Summary } from "./summary";

export interface Metric {
  id: string;
  label: string;
  /** One line in plain words. */
  meaning: string;
  /** With y actual, p predicted and e = y − p. */
  formula: string;
  better: "lower" | "higher" | "zero" | "neither";
  unit?: "percent" | "count";
  /** The metric for a model that always predicts one value. */
  baseline?: { name: "mean" | "median"; compute(summary: Summary): number };
  /** Returns nothing when the metric does not apply, and is not listed. */
  compute(summary: Summary): number | MetricResult | undefined;
}

export function undefinedBecause(reason: string): UndefinedMetric {
  return { value: null, reason };
}

export function unlessActualIsConstant(compute: Metric["compute"]): Metric["compute"] {
  return (summary) =>
    summary.actualIsConstant ? undefinedBecause("every actual value is the same") : compute(summary);
}

export function unlessEitherIsConstant(compute: Metric["compute"]): Metric["compute"] {
  return unlessActualIsConstant((summary) =>
    summary.predictedIsConstant ? undefinedBecause("every prediction is the same") : compute(summary),
  );
}
