import type { ModelReport } from "../core/report/report";

/** With several series, the largest z need not be the largest error, which would puzzle without a word. */
export function describeZScale({ series }: ModelReport): string | undefined {
  return series && series.groups.length > 1 ? "z is on each series' own scale." : undefined;
}
