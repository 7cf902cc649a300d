import type { Range } from "../report/queries";
import type { MetricResult, Metrics, UndefinedMetric } from "../report/report";
import type { Pass } from "./pass";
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
  /** The values that it can take. A metric that gives this, and is made of sums alone, gets a 95% interval. */
  range?: Range;
  /** The metric for a model that always predicts one value. */
  baseline?: { name: "mean" | "median"; needs?: SummaryPass[]; compute(summary: Summary): number };
  /** The passes that `compute` asks for, besides the main sums. On a large table, threads share them out. */
  needs?: SummaryPass[];
  /** Whether a result says anything unasked. By default each does. */
  isWorthShowing?(result: MetricResult, all: Metrics): boolean;
  /** A metric that has a loss for each row can rank models. */
  loss?: Loss;
  /** Returns nothing when the metric does not apply, and is not listed. */
  compute(summary: Summary): number | MetricResult | undefined;
}

export type SummaryPass = Pass<unknown, Summary>;

/** The weighted mean of the losses is the metric, or with `isRoot` its square. */
export interface Loss {
  of(summary: Summary): (position: number) => number;
  isRoot?: boolean;
}

/** A loss that needs only a row's actual value and prediction. */
export function rowLoss(loss: (actual: number, predicted: number) => number, isRoot = false): Loss {
  return {
    isRoot,
    of({ data: { actual, predicted } }) {
      return (position) => loss(actual[position], predicted[position]);
    },
  };
}

export const ABOVE_ZERO: Range = [0, Infinity];
export const UP_TO_ONE: Range = [-Infinity, 1];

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
