import type { Query } from "../core/report/queries";
import type { Breakdown } from "../core/report/report";
import { findMetric } from "./metric-table";
import { naturally } from "./numbers";

/** `sortBy` is a metric's id, "rows", or `BY_NAME`. */
export type SeriesOrder = Pick<Query<"series">, "sortBy" | "isReversed">;
type Series = Breakdown["groups"][number];

/** Only a view sorts by this, and so only the series that it has. */
export const BY_NAME = "name";

/** Worst or most first, unless reversed. A metric that is best at 0 goes by its size, and coverage is worst when low. */
export function isDescending({ sortBy, isReversed = false }: SeriesOrder): boolean {
  const risesAtFirst =
    sortBy === BY_NAME || (sortBy !== "rows" && ["higher", "neither"].includes(findMetric(sortBy).better));
  return risesAtFirst === isReversed;
}

function valueOf({ rows, metrics }: Series, sortBy: string): number | undefined {
  if (sortBy === "rows") return rows;
  const value = metrics[sortBy]?.value ?? undefined;
  return value !== undefined && findMetric(sortBy).better === "zero" ? Math.abs(value) : value;
}

/** As the engine would have them. A series for which the metric is undefined comes last either way. */
export function sortedSeries(series: Series[], order: SeriesOrder): Series[] {
  const sign = isDescending(order) ? -1 : 1;
  return series.toSorted((a, b) => {
    if (order.sortBy === BY_NAME) return sign * naturally(a.label, b.label);
    const [first, second] = [a, b].map((one) => valueOf(one, order.sortBy));
    if (first === undefined || second === undefined) return +(first === undefined) - +(second === undefined);
    return sign * (first - second);
  });
}

/** The `series` query, answered from the series that a report lists. */
export function searchListed({ column, groups }: Breakdown, query: Query<"series">): Breakdown {
  const wanted = query.search?.trim().toLowerCase() ?? "";
  const matching = groups.filter(({ label }) => label.toLowerCase().includes(wanted));
  return { column, sortedBy: query.sortBy, groups: sortedSeries(matching, query), omitted: 0 };
}
