import { stretchesOf } from "../data/positions";
import { byStep, undefinedBecause, type Metric } from "./metric";
import { defineSums, type PassInput } from "./pass";

/** By series number: its mean step, and its total weight. Each series that moves counts once, however long it is. */
function seriesScales({ data: { actual, weight, series = actual } }: PassInput) {
  const scales: { step: number; weight: number }[] = [];
  for (const { from, to } of stretchesOf(series, actual.length)) {
    let [moved, total] = [0, 0];
    for (let i = from; i < to; i++) {
      total += weight ? weight[i] : 1;
      if (i > from) moved += Math.abs(actual[i] - actual[i - 1]);
    }
    if (moved > 0 && total > 0) scales[series[from]] = { step: moved / (to - from - 1), weight: total };
  }
  return scales;
}

export const scaledSums = defineSums({ cost: 5, isPossible: ({ data }) => data.series !== undefined }, (input) => {
  const { actual, predicted, weight, series = actual } = input.data;
  const scales = input.once(seriesScales);
  return (positions) => {
    const totals = { error: 0, count: 0 };
    for (const i of positions) {
      const scale = scales[series[i]] as (typeof scales)[number] | undefined;
      if (!scale) continue;
      const share = (weight ? weight[i] : 1) / scale.weight;
      totals.error += (share * Math.abs(actual[i] - predicted[i])) / scale.step;
      totals.count += share;
    }
    return totals;
  };
});

export const meanScaledError: Metric["compute"] = (summary) => {
  const { data, sums, mae } = summary;
  if (sums.stepSize === 0) return undefinedBecause("the actual value never moves from one row to the next");
  if (!data.series) return byStep(summary, mae / (sums.stepSize / sums.steps));
  const { error, count } = summary.sum(scaledSums);
  return byStep(summary, error / count);
};
