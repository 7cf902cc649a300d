import type { Query } from "../core/queries";
import { DEFAULT_FLAG_RULE } from "./flags";

export const WORST_SHOWN = 5;

const scatter = { kind: "scatter", model: 0, robust: false } as const;

/** What a panel asks of a new report, unless the user has turned to something else. */
export const OVERVIEW_QUERIES: Query[] = [
  ...(["residuals", "fit", "run"] as const).map((plot) => ({ ...scatter, plot })),
  { kind: "histogram", model: 0 },
  { ...scatter, plot: "standardized" },
  { kind: "flags", model: 0, ...DEFAULT_FLAG_RULE, limit: WORST_SHOWN },
];

/** Names an answer that is sent unasked. It is the same for the same query, whatever the order of its fields. */
export function offerId(revision: number, query: Query): string {
  const fields = Object.entries(query).filter(([, value]) => value !== undefined);
  return JSON.stringify([revision, fields.sort(([a], [b]) => (a < b ? -1 : 1))]);
}
