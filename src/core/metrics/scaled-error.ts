import { stretchesOf } from "../data/observations";
import { adder } from "./adder";
import { byStep, undefinedBecause, type Metric } from "./metric";
import type { Summary } from "./summary";

/** By series number: its mean step, and its total weight. Each series that moves counts once, however long it is. */
function seriesScales({ data: { actual, weight, series = actual } }: Summary) {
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

const scaledSums = adder(
  (summary) => ({ scales: summary.once(seriesScales), series: summary.data.series ?? summary.data.actual }),
  ({ actual, predicted, weight, order }) =>
    ({ scales, series }, from, to, base) => {
      let error = 0;
      let count = 0;
      for (let at = from; at < to; at++) {
        const i = order[at];
        const scale = scales[series[base + i]] as (typeof scales)[number] | undefined;
        if (!scale) continue;
        const share = weight[i] / scale.weight;
        error += (share * Math.abs(actual[i] - predicted[i])) / scale.step;
        count += share;
      }
      return { error, count };
    },
);

export const meanScaledError: Metric["compute"] = (summary) => {
  const { data, sums, weight } = summary;
  if (sums.stepSize === 0) return undefinedBecause("the actual value never moves from one row to the next");
  if (!data.series) return byStep(summary, sums.absoluteError / weight / (sums.stepSize / sums.steps));
  const { error, count } = summary.sum(scaledSums);
  return byStep(summary, error / count);
};
