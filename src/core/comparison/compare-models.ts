import { resultOf } from "../metrics/measure";
import type { Summary } from "../metrics/summary";
import type { Comparison, Leaderboard } from "../report/report";
import { capitalized, formatCount, formatNumber, pClause } from "../report/words";
import { lossDifferences, testDifference } from "./loss-differences";
import { lossBySeries, RMSE } from "./ranking-metrics";

const LEVEL = 0.05;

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
  const { data, rows } = leader.summary;
  // Any model could have come first, so the correction is for every pair.
  const pairs = (models.length * (models.length - 1)) / 2;
  const losses = data.series ? ranked.map(({ summary }) => lossBySeries(metric, summary)) : [];
  const series = losses.at(0)?.length ?? 1;
  const seriesWon = (own: number, rivals: Float64Array[]) =>
    losses[own].filter((loss, at) => rivals.every((rival) => rival === losses[own] || loss < rival[at])).length;

  const comparisons = others.map(({ name, summary, value }, at): Comparison => {
    const unit = leader.value + value || 1;
    const test = testDifference(lossDifferences(metric.loss, leader.summary, summary, unit), leader.summary);
    const difference = leader.value - value;
    // The difference of two roots is that of their squares over their sum, so one unit serves both kinds of metric.
    const [low, high] = test.margins.map((margin) => difference + margin * unit);
    const p = Math.min(1, pairs * test.p);
    const wins =
      series > 1
        ? `, and lower in ${formatCount(seriesWon(0, [losses[at + 1]]))} of ${formatCount(series)} series`
        : "";
    const lead = `its ${metric.label} is lower by ${formatNumber(-difference, 3)}`;
    const size = `${lead} (95% interval ${formatNumber(-high, 3)} to ${formatNumber(-low, 3)}, ${pClause(p)})${wins}`;
    // An interval wider than the two values together allows a negative error, and so says nothing.
    const undecided =
      high - low > 2 * unit
        ? `cannot be called: ${lead}${wins}, but the rows are too few or too closely related to rule out chance`
        : `is too close to call${high < 0 ? ` among ${models.length} models` : ""}: ${size}`;
    return {
      ...{ a: leader.name, b: name, metric: metric.id, difference, low, high },
      test: test.name,
      p,
      better: p < LEVEL ? leader.name : null,
      text: p < LEVEL ? `${leader.name} beats ${name}: ${size}.` : `${leader.name} against ${name} ${undecided}.`,
    };
  });
  const standings = ranked.map(({ name, value, summary: { rmse, mae } }, at) => ({
    ...{ name, value, rmse, mae },
    seriesWon: series > 1 ? seriesWon(at, losses) : undefined,
  }));
  const note = series > 1 || metric !== RMSE ? otherWinners(standings, series > 1) : undefined;
  const leaderboard = {
    actual,
    rows,
    metric: metric.id,
    models: standings,
    series: series > 1 ? series : undefined,
    note,
  };
  return { leaderboard, comparisons };
}

function otherWinners(standings: Leaderboard["models"], isPooled: boolean): string | undefined {
  const [byRmse, byMae] = (["rmse", "mae"] as const).map((id) => standings.reduce((a, b) => (b[id] < a[id] ? b : a)));
  const picks =
    byRmse === byMae ? [["RMSE and MAE", byRmse] as const] : [["RMSE", byRmse] as const, ["MAE", byMae] as const];
  const clauses = picks
    .filter(([, winner]) => winner !== standings[0])
    .map(([metrics, { name }]) => `${isPooled ? "pooled " : ""}${metrics} would pick ${name}`);
  if (clauses.length === 0) return undefined;
  return `${capitalized(clauses.join(", and "))}.`;
}
