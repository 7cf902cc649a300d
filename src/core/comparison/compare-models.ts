import { resultOf } from "../metrics/measure";
import type { Loss, Metric } from "../metrics/metric";
import { findMetric, METRICS } from "../metrics/registry";
import type { Summary } from "../metrics/summary";
import type { Comparison, Leaderboard } from "../report/report";
import { formatNumber, pClause } from "../report/words";
import { tMultiplier } from "../statistics/distributions";
import { testMean } from "../statistics/tests";

const LEVEL = 0.05;

/** A metric that can rank models. */
export type RankingMetric = Metric & { loss: Loss };

export const RANKING_METRICS = METRICS.filter((metric): metric is RankingMetric => metric.loss !== undefined);
export const RMSE = findMetric("rmse") as RankingMetric;

interface Entry {
  name: string;
  summary: Summary;
}

/**
 * Ranks models whose rows are the same cases in the same order, and tests the leader against each of the others.
 * Undefined when the metric is, for any of them.
 */
export function compareModels(
  actual: string,
  models: Entry[],
  metric = RMSE,
): { leaderboard: Leaderboard; comparisons: Comparison[] } | undefined {
  const ranked = models
    .map((model) => ({ ...model, value: resultOf(metric, model.summary)?.value ?? NaN }))
    .sort((a, b) => a.value - b.value);
  if (ranked.some(({ value }) => Number.isNaN(value))) return undefined;
  const [leader, ...others] = ranked;
  const { dependence, data, rows } = leader.summary;
  // Any model could have come first, so the correction is for every pair.
  const pairs = (models.length * (models.length - 1)) / 2;

  const comparisons = others.map(({ name, summary, value }): Comparison => {
    const unit = leader.value + value || 1;
    const test = testMean(lossDifferences(metric.loss, leader.summary, summary, unit), dependence, data.weight);
    const difference = leader.value - value;
    // The difference of two roots is that of their squares over their sum, so one unit serves both kinds of metric.
    const margin = tMultiplier(test.df) * test.standardError * unit;
    const p = Math.min(1, pairs * test.p);
    const [low, high] = [difference - margin, difference + margin];
    const size = `its ${metric.label} is lower by ${formatNumber(-difference, 3)} (95% interval ${formatNumber(-high, 3)} to ${formatNumber(-low, 3)}, ${pClause(p)})`;
    return {
      ...{ a: leader.name, b: name, metric: metric.id, difference, low, high },
      test: dependence ? "Diebold–Mariano" : "paired t",
      p,
      better: p < LEVEL ? leader.name : null,
      text:
        p < LEVEL
          ? `${leader.name} beats ${name}: ${size}.`
          : `${leader.name} against ${name} is too close to call${high < 0 ? ` among ${models.length} models` : ""}: ${size}.`,
    };
  });
  const standings = ranked.map(({ name, summary: { rmse, mae } }) => ({ name, rmse, mae }));
  return { leaderboard: { actual, rows, models: standings }, comparisons };
}

/** Relative to `unit`, since the test squares them and a diverged model would overflow. */
function lossDifferences(loss: Loss, a: Summary, b: Summary, unit: number): Float64Array {
  const [ofA, ofB, again] = [loss.of(a), loss.of(b), loss.isRoot ? unit : 1];
  const differences = new Float64Array(a.rows);
  for (let i = 0; i < differences.length; i++) differences[i] = (ofA(i) - ofB(i)) / unit / again;
  return differences;
}
