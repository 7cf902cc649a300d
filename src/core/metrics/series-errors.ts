import type { Observations } from "../data/observations";
import type { StepScales } from "../time/scales";

/** One series' weighted totals. */
export interface SeriesErrors {
  code: number;
  rows: number;
  weight: number;
  absolute: number;
  squares: number;
}

/** The errors of `predicted` in each series. Rows where `required` is NaN are passed over. */
export function seriesErrors(
  { actual, weight, series }: Observations,
  predicted: Float64Array,
  required = predicted,
): SeriesErrors[] {
  const all: SeriesErrors[] = [];
  for (let i = 0; i < actual.length;) {
    const code = series ? series[i] : 0;
    // prettier-ignore
    let rows = 0, total = 0, absolute = 0, squares = 0;
    for (; i < actual.length; i++) {
      if (series && series[i] !== code) break;
      if (Number.isNaN(required[i])) continue;
      const w = weight ? weight[i] : 1;
      const size = Math.abs(actual[i] - predicted[i]);
      rows++;
      total += w;
      absolute += w * size;
      squares += w * size * size;
    }
    if (total > 0) all.push({ code, rows, weight: total, absolute, squares });
  }
  return all;
}

const totalOf = (all: SeriesErrors[], valueOf: (series: SeriesErrors) => number) =>
  all.reduce((total, one) => total + valueOf(one), 0);

/** For a baseline, which needs neither intervals nor a copy of the rows. A value that is undefined is NaN. */
export function pooled(all: SeriesErrors[], scales?: StepScales) {
  const moving = all.filter(({ code }) => scales?.absolute[code]);
  const weight = totalOf(all, (one) => one.weight);
  const scaled = (sizeOf: (series: SeriesErrors) => number, by: Float64Array | undefined) =>
    totalOf(moving, (one) => sizeOf(one) / (by?.[one.code] ?? NaN)) / moving.length;
  return {
    rows: totalOf(all, (one) => one.rows),
    mae: totalOf(all, (one) => one.absolute) / weight,
    rmse: Math.sqrt(totalOf(all, (one) => one.squares) / weight),
    mase: scaled((one) => one.absolute / one.weight, scales?.absolute),
    rmsse: scaled((one) => Math.sqrt(one.squares / one.weight), scales?.rootMeanSquare),
  };
}
