import { findMetric, METRICS } from "../core/metrics/registry";
import type { Leaderboard, ModelReport, Report } from "../core/report/report";
import { formatMetric, type MetricDescription } from "./metric-table";
import { formatCount } from "./numbers";

type Entry = Leaderboard["models"][number];

/** The metric that ranks this model among its rivals, or else its series. */
export function rankingOf({ leaderboards = [] }: Report, { actual, series }: ModelReport): MetricDescription {
  return findMetric(leaderboards.find((board) => board.actual === actual)?.metric ?? series?.sortedBy ?? "rmse");
}

/** The metrics that have a loss for each row, and a value for every model on a leaderboard. */
export function rankingChoices({ models, leaderboards = [] }: Report): MetricDescription[] {
  const ranked = new Set(leaderboards.flatMap((board) => board.models.map(({ name }) => name)));
  return METRICS.filter(
    ({ id, loss }) =>
      loss && models.every(({ name, metrics }) => !ranked.has(name) || typeof metrics[id]?.value === "number"),
  );
}

/** The ranking metric comes first. */
export function leaderboardColumns({
  metric,
  series,
}: Leaderboard): { title: string; text: (entry: Entry) => string }[] {
  const column = (id: string, field: "value" | "rmse" | "mae") => {
    const shown = findMetric(id);
    return { title: shown.label, text: (entry: Entry) => formatMetric(shown, entry[field]) };
  };
  const won = (of: number) => ({
    title: "Series won",
    text: ({ seriesWon = 0 }: Entry) => `${formatCount(seriesWon)} of ${formatCount(of)}`,
  });
  return [
    column(metric, "value"),
    ...(series === undefined ? [] : [won(series)]),
    ...(["rmse", "mae"] as const).filter((id) => id !== metric).map((id) => column(id, id)),
  ];
}
