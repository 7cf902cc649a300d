import type { ModelReport, Report } from "../core/report/report";
import { counted } from "./numbers";

/** The places of all models: the shown one, then the best. The leaders of all targets come before any runner-up. */
export function featuredFirst({ models, leaderboards = [] }: Report, shown: number): number[] {
  const ranks = new Map(leaderboards.flatMap((board) => board.models.map(({ name }, rank) => [name, rank])));
  const rankOf = (place: number) => (place === shown ? -1 : (ranks.get(models[place].name) ?? models.length));
  return [...models.keys()].sort((a, b) => rankOf(a) - rankOf(b));
}

/** "8 of 12 models: ridge and the best of the others", where only the first `count` in that order have room. */
export function describeFeatured(
  { models, leaderboards }: Report,
  shown: ModelReport,
  count: number,
  outOf = models.length,
) {
  const others = count > 1 ? ` and the ${leaderboards?.length ? "best" : "first"} of the others` : "";
  return `${count} of ${counted(outOf, "model")}: ${shown.name}${others}`;
}

export const areRivals = (a: ModelReport, b: ModelReport) => a.actual === b.actual && a.split === b.split;

/** The shown model and its rivals, in that order. */
export function featuredRivals(report: Report, shown: number): ModelReport[] {
  return featuredFirst(report, shown)
    .map((place) => report.models[place])
    .filter((model) => areRivals(model, report.models[shown]));
}
