import { slice, type Observations } from "../data/observations";
import { stretchesOf } from "../data/positions";
import type { Range, Timeline } from "../report/queries";
import { countBelow, mean } from "../statistics/vectors";
import { DURATIONS, startOf, type TimeUnit } from "../time/durations";

const MAX_PERIODS = 200;
const MIN_PERIODS = 12;
const ROWS_IN_PERIOD = 10;

/** For rows that form no series: the mean actual value and prediction at each time, or in periods long enough to be steady. */
export function periodMeans(data: Observations, isDate: boolean, window?: Range): Pick<Timeline, "rows" | "means"> {
  const { order: all = data.actual } = data;
  const shown = window ? slice(data, { from: countBelow(all, window[0]), to: countBelow(all, window[1]) }) : data;
  const { actual, predicted, weight, order = actual } = shown;
  const most = Math.min(MAX_PERIODS, Math.max(MIN_PERIODS, actual.length / ROWS_IN_PERIOD));
  const times = stretchesOf(order, order.length);
  const span = order[order.length - 1] - order[0];
  const unit = isDate
    ? ((Object.keys(DURATIONS) as TimeUnit[]).find((name) => span / DURATIONS[name] <= most) ?? "year")
    : undefined;
  const width = span / most;
  const startAt = (time: number) =>
    times.length <= most ? time : unit ? startOf(unit, time) : order[0] + width * Math.floor((time - order[0]) / width);

  const starts = times.map(({ from }) => startAt(order[from]));
  const points = stretchesOf(starts, starts.length).flatMap((period) => {
    const [from, to] = [times[period.from].from, times[period.to - 1].to];
    const meanOf = (values: Float64Array) => mean(values.subarray(from, to), weight?.subarray(from, to));
    const point = { x: starts[period.from], rows: to - from, actual: meanOf(actual), predicted: meanOf(predicted) };
    return Number.isFinite(point.actual) ? point : [];
  });
  return { rows: actual.length, means: { period: times.length <= most ? "time" : (unit ?? "period"), points } };
}
