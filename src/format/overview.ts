import type { Query } from "../core/report/queries";
import type { Report } from "../core/report/report";
import { DEFAULT_FLAG_RULE } from "./flags";

export const WORST_SHOWN = 5;

/** The place of the model that views show: the one that the user picked, or else the leader. */
export function shownModel({ models, leaderboards }: Report, picked?: string): number {
  const places = [picked, leaderboards?.[0].models[0].name].map((name) =>
    models.findIndex((model) => model.name === name),
  );
  return places.find((place) => place >= 0) ?? 0;
}

/** What a panel asks of a new report, unless the user has turned to something else. */
export function overviewQueries(model: number): Query[] {
  const scatter = { kind: "scatter", model, robust: false } as const;
  return [
    ...(["residuals", "fit", "run"] as const).map((plot) => ({ ...scatter, plot })),
    { kind: "histogram", model },
    { ...scatter, plot: "standardized" },
    { kind: "flags", model, ...DEFAULT_FLAG_RULE, limit: WORST_SHOWN },
  ];
}

/** Names an answer that is sent unasked. It is the same for the same query, whatever the order of its fields. */
export function offerId(revision: number, query: Query): string {
  const fields = Object.entries(query).filter(([, value]) => value !== undefined);
  return JSON.stringify([revision, fields.sort(([a], [b]) => (a < b ? -1 : 1))]);
}
