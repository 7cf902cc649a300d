import type { Breakdown, ModelReport } from "../core/report/report";
import { findMetric } from "./metric-table";
import { counted, formatCount } from "./numbers";

/** With several series, the largest z need not be the largest error, which would puzzle without a word. */
export function describeZScale({ series }: ModelReport): string | undefined {
  return series && series.groups.length > 1 ? "z is on each series' own scale." : undefined;
}

/** Which series an answer has: "the 100 worst by RMSSE". */
function describeListed({ groups, sortedBy = "rmse" }: Breakdown, isReversed = false): string {
  const count = formatCount(groups.length);
  if (sortedBy === "rows") return `the ${count} with the ${isReversed ? "fewest" : "most"} rows`;
  const { label, better } = findMetric(sortedBy);
  const ends = better === "neither" ? ["lowest", "highest"] : ["worst", "best"];
  return `the ${count} ${ends[+isReversed]} by ${label}`;
}

export function describeUnshownSeries(series: Breakdown, isReversed = false): string | undefined {
  if (series.omitted === 0) return undefined;
  return `These are ${describeListed(series, isReversed)}. Not shown: ${counted(series.omitted, "more series", "more series")}.`;
}

/** For an exported page, which has only the series that its report lists. */
export function describeUnrecordedSeries(series: Breakdown): string | undefined {
  if (series.omitted === 0) return undefined;
  const all = formatCount(series.groups.length + series.omitted);
  return `Of ${all} series, this file has only ${describeListed(series)}, so only those are sorted and searched.`;
}
