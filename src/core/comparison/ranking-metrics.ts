import { stretchesOf } from "../data/positions";
import type { Loss, Metric } from "../metrics/metric";
import { findMetric, METRICS } from "../metrics/registry";
import { RMSSE, seriesFactors } from "../metrics/steps";
import { Summary } from "../metrics/summary";
import { InputError } from "../report/outcome";

/** A metric that can rank models. */
export type RankingMetric = Metric & { loss: Loss };

export const RANKING_METRICS = METRICS.filter((metric): metric is RankingMetric => metric.loss !== undefined);
export const RMSE = findMetric("rmse") as RankingMetric;

export function findRankingMetric(id: string): RankingMetric {
  const metric = findMetric(id);
  if (RANKING_METRICS.includes(metric as RankingMetric)) return metric as RankingMetric;
  const ids = RANKING_METRICS.map((other) => other.id).join(", ");
  throw new InputError(`${metric.label} has no loss for each row, so it cannot rank models. Use one of: ${ids}.`);
}

/** Pooled errors are those of the largest series, so several series are counted equally where they can be. */
export function defaultRanking(summary: Summary): RankingMetric {
  const { series, order } = summary.data;
  const hasSeveral = series && order && series[0] !== series[series.length - 1];
  return hasSeveral && summary.once(seriesFactors).counted > 0 ? findRankingMetric(RMSSE.id) : RMSE;
}

/** Each series' total loss. These put models in the metric's order within a series. */
export function lossBySeries({ loss }: RankingMetric, summary: Summary): Float64Array {
  const [{ series, weight }, lossAt] = [summary.data, loss.of(summary)];
  return Float64Array.from(stretchesOf(series, summary.rows), ({ from, to }) => {
    let total = 0;
    for (let i = from; i < to; i++) total += (weight ? weight[i] : 1) * lossAt(i);
    return total;
  });
}
