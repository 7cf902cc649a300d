import { allocate } from "../data/memory";
import type { Stretch } from "../data/positions";
import { median } from "../statistics/quantiles";
import type { Calendar } from "./calendar";
import type { History } from "./history";
import type { Horizons } from "./horizons";
import { pointBefore, type Lag } from "./lag";

/** Changes over a season must be this much smaller than those over half of it. */
const SEASONAL_DIP = 0.9;
const POINTS_TRIED = 20_000;

/** For each row, the last value known at its cutoff that is a whole number of seasons earlier. */
export function naiveForecasts(history: History, horizons: Horizons, season?: Lag): Float64Array {
  const { values, times, pointOf } = history;
  const { cutoff } = history.rows;
  const { ofRow, lacksOrigins } = horizons;
  const { length, stepOf } = season ?? { length: 1, stepOf: horizons.stepOf };
  const forecasts = allocate(ofRow.length).fill(NaN);
  if (lacksOrigins) return forecasts;
  let i = 0;
  for (const { from, to } of history.series) {
    const meanGap = (times[to - 1] - times[from]) / (to - from - 1);
    for (; i < ofRow.length && pointOf[i] < to; i++) {
      if (!(ofRow[i] >= 1)) continue;
      const point = pointOf[i];
      // The season may count the closed days that the horizon does not.
      const ahead = stepOf && !horizons.stepOf ? stepOf[point] - stepOf[Math.max(from, point - ofRow[i])] : ofRow[i];
      const source = pointBefore(point, from, length * Math.ceil(Math.max(ahead, ofRow[i]) / length), stepOf);
      if (source < 0) continue;
      // Without a calendar, only the distance to the cutoff shows that the table lacks the times in between.
      const isStale = !stepOf && cutoff && !season && cutoff[i] - times[source] > meanGap;
      if (!isStale) forecasts[i] = values[source];
    }
  }
  return forecasts;
}

/** Of the calendar's seasons, the one after which the values repeat best, if they do at all. */
export function seasonIn({ values, series }: History, calendar: Calendar): number | undefined {
  const some = series.filter((_, at) => at % Math.ceil(series.length / (POINTS_TRIED / 100)) === 0);
  const changeRatio = (lags: Lag[], { from, to }: Stretch) => {
    const totals = [0, 0];
    for (let point = from; point < Math.min(to, from + POINTS_TRIED); point++) {
      const a = pointBefore(point, from, lags[0].length, lags[0].stepOf);
      const b = pointBefore(point, from, lags[1].length, lags[1].stepOf);
      if (a < 0 || b < 0) continue;
      totals[0] += Math.abs(values[point] - values[a]);
      totals[1] += Math.abs(values[point] - values[b]);
    }
    return totals[0] / totals[1];
  };
  /** In the median series that is long enough. */
  const ratio = (season: number, other: number) => {
    const lags = [season, other].map((steps) => calendar.lagOf(steps));
    const long = some.filter(({ from, to }) => to - from >= 1.5 * Math.max(season, other));
    const ratios = long.map((one) => changeRatio(lags, one)).filter(Number.isFinite);
    return ratios.length > 0 ? median(ratios) : NaN;
  };
  return calendar.seasons.reduce<number | undefined>(
    (best, season) => (ratio(season, best ?? season >> 1) < SEASONAL_DIP ? season : best),
    undefined,
  );
}
