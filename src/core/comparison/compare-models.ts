import type { Summary } from "../metrics/summary";
import type { Observations } from "../data/observations";
import type { Comparison, Leaderboard } from "../report/report";
import { dependenceOf, testMean } from "../data/dependence";
import { tMultiplier } from "../statistics/distributions";
import { formatNumber, pClause } from "../report/words";

const LEVEL = 0.05;

/** Ranks models whose rows are the same cases in the same order, and tests the leader against each of the others. */
export function compareModels(
  actual: string,
  models: { name: string; summary: Summary }[],
): { leaderboard: Leaderboard; comparisons: Comparison[] } {
  const ranked = models.toSorted((a, b) => a.summary.rmse - b.summary.rmse);
  const [leader, ...others] = ranked;
  const { data } = leader.summary;
  const dependence = dependenceOf(data);
  // Any model could have come first, so the correction is for every pair.
  const pairs = (models.length * (models.length - 1)) / 2;

  const comparisons = others.map(({ name, summary }): Comparison => {
    const unit = leader.summary.rmse + summary.rmse || 1;
    const test = testMean(lossDifferences(data, summary.data, unit), dependence, data.weight);
    const difference = leader.summary.rmse - summary.rmse;
    // The difference of two RMSEs is that of their squares, over their sum.
    const margin = tMultiplier(test.df) * test.standardError * unit;
    const p = Math.min(1, pairs * test.p);
    const [low, high] = [difference - margin, difference + margin];
    const size = `its RMSE is lower by ${formatNumber(-difference, 3)} (95% interval ${formatNumber(-high, 3)} to ${formatNumber(-low, 3)}, ${pClause(p)})`;
    return {
      ...{ a: leader.name, b: name, metric: "rmse", difference, low, high },
      test: dependence ? "Diebold–Mariano" : "paired t",
      p,
      better: p < LEVEL ? leader.name : null,
      text:
        p < LEVEL
          ? `${leader.name} beats ${name}: ${size}.`
          : `${leader.name} against ${name} is too close to call${high < 0 ? ` among ${models.length} models` : ""}: ${size}.`,
    };
  });
  const standings = ranked.map(({ name, summary }) => ({
    name,
    rmse: summary.rmse,
    mae: summary.sums.absoluteError / summary.weight,
  }));
  return { leaderboard: { actual, rows: leader.summary.rows, models: standings }, comparisons };
}

/** In squares of `unit`, since the test squares them again and a diverged model would overflow. */
function lossDifferences(a: Observations, b: Observations, unit: number): Float64Array {
  const differences = new Float64Array(a.actual.length);
  for (let i = 0; i < differences.length; i++) {
    differences[i] = ((a.actual[i] - a.predicted[i]) / unit) ** 2 - ((b.actual[i] - b.predicted[i]) / unit) ** 2;
  }
  return differences;
}
