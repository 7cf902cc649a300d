import type { DefinedMetric } from "../report/report";
import { quantiles } from "../statistics/quantiles";
import { definePass } from "./pass";
import type { Summary } from "./summary";
import { quantileWeights } from "./sums";
import { effectiveRows, NORMAL_95 } from "./uncertainty";

/** A quantile of |e|. Its interval runs between the ranks that hold it 95% of the time, where there are such ranks. */
function errorQuantile(share: number) {
  return definePass({ cost: 3 }, (summary: Summary): DefinedMetric => {
    const { actual, predicted } = summary.data;
    const errors = { of: actual, minus: predicted, absolute: true, weight: summary.once(quantileWeights) };
    const rows = summary.options.withIntervals ? summary.once(effectiveRows) : 0;
    const margin = NORMAL_95 * Math.sqrt((share * (1 - share)) / rows) + 0.5 / rows;
    if (!(share + margin <= 1)) return { value: quantiles(errors, [share])[0] };
    const [value, low, high] = quantiles(errors, [share, share - margin, share + margin]);
    return { value, low, high };
  });
}

export const ERROR_QUANTILES = { median: errorQuantile(0.5), p90: errorQuantile(0.9), p99: errorQuantile(0.99) };
