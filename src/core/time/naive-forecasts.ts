import { allocate } from "../data/memory";
import type { Stretch } from "../data/positions";
import { median } from "../statistics/quantiles";
import { Calendar } from "./calendar";
import type { History } from "./history";
import type { Horizons } from "./horizons";

/** Changes over a season must be this much smaller than those over half of it. */
const SEASONAL_DIP = 0.9;
const POINTS_TRIED = 20_000;

/** For each row, the last value known at its cutoff that is a whole number of seasons earlier. */
export function naiveForecasts(
  history: History,
  { ofRow, stepOf, lacksOrigins }: Horizons,
  season: number,
): Float64Array {
  const { values, times, pointOf } = history;
  const { cutoff } = history.rows;
  const forecasts = allocate(ofRow.length).fill(NaN);
  if (lacksOrigins) return forecasts;
  let i = 0;
  for (const { from, to } of history.series) {
    const meanGap = (times[to - 1] - times[from]) / (to - from - 1);
    for (; i < ofRow.length && pointOf[i] < to; i++) {
      if (!(ofRow[i] >= 1)) continue;
      const [point, lag] = [pointOf[i], season * Math.ceil(ofRow[i] / season)];
      let source = Math.max(from, point - lag);
      if (stepOf) while (stepOf[source] < stepOf[point] - lag) source++;
      if ((stepOf ? stepOf[point] - stepOf[source] : point - source) !== lag) continue;
      // Without a calendar, only the distance to the cutoff shows that the table lacks the times in between.
      const isStale = !stepOf && cutoff && season === 1 && cutoff[i] - times[source] > meanGap;
      if (!isStale) forecasts[i] = values[source];
    }
  }
  return forecasts;
}

/** Of the calendar's seasons, the one after which the values repeat best, if they do at all. */
export function seasonIn({ values, series }: History, { seasons }: Calendar): number | undefined {
  const some = series.filter((_, at) => at % Math.ceil(series.length / (POINTS_TRIED / 100)) === 0);
  const changeOver = (lag: number, start: number, { from, to }: Stretch) => {
    let total = 0;
    for (let point = from + start; point < Math.min(to, from + start + POINTS_TRIED); point++)
      total += Math.abs(values[point] - values[point - lag]);
    return total;
  };
  /** In the median series that is long enough. */
  const ratio = (lag: number, other: number) => {
    const start = Math.max(lag, other);
    const long = some.filter(({ from, to }) => to - from >= 1.5 * start);
    const ratios = long
      .map((one) => changeOver(lag, start, one) / changeOver(other, start, one))
      .filter(Number.isFinite);
    return ratios.length > 0 ? median(ratios) : NaN;
  };
  return seasons.reduce<number | undefined>(
    (best, season) => (ratio(season, best ?? season >> 1) < SEASONAL_DIP ? season : best),
    undefined,
  );
}
