import type { Observations } from "../data/observations";
import { stretchesOf, type Stretch } from "../data/positions";
import { definePass } from "../metrics/pass";
import type { Range } from "../report/queries";
import { countBelow } from "../statistics/vectors";

const MAX_POINTS = 2000;

/** The positions that draw one series, `from` to just before `to`, in a window: all, or each stretch's extremes. */
export function timelinePositions(
  { actual, predicted, order }: Observations,
  from: number,
  to: number,
  window?: Range,
) {
  const locate = (x: number) => (order ? from + countBelow(order.subarray(from, to), x) : Math.ceil(x - 1));
  // One row beyond each edge, so that the lines run out of the view.
  const start = window ? Math.max(from, locate(window[0]) - 1) : from;
  const end = window ? Math.min(to, locate(window[1]) + 1) : to;
  const rows = Math.max(0, end - start);
  if (rows <= MAX_POINTS) return { rows, positions: Array.from({ length: rows }, (_, at) => start + at) };

  const stretches = MAX_POINTS / 4;
  const kept = new Set([start, end - 1]);
  for (let stretch = 0; stretch < stretches; stretch++) {
    const [first, last] = [stretch, stretch + 1].map((edge) => start + Math.floor((edge * rows) / stretches));
    for (const position of [...extremes(actual, first, last), ...extremes(predicted, first, last)]) kept.add(position);
  }
  return { rows, positions: [...kept].sort((a, b) => a - b) };
}

/** For rows that are all one series. */
export const wholeTimeline = definePass({ cost: 1 }, ({ data }) => timelinePositions(data, 0, data.actual.length));

function extremes(values: Float64Array, from: number, to: number): number[] {
  // prettier-ignore
  let lowest = from, highest = from, min = values[from], max = values[from];
  for (let i = from; i < to; i++) {
    const value = values[i];
    if (value < min) {
      min = value;
      lowest = i;
    } else if (value > max) {
      max = value;
      highest = i;
    }
  }
  return [lowest, highest];
}

const MAX_HORIZONS_LISTED = 400;

/** Where a series has several rows for a time: one for each, of this horizon or else the shortest. */
export function oneForecastEach({ order, horizon }: Observations, { from, to }: Stretch, wanted?: number) {
  const times = order ? stretchesOf(order.subarray(from, to), to - from) : [];
  if (!order || times.length > 0.98 * (to - from)) return undefined;
  const positions = times.flatMap((time) => {
    let best = from + time.from;
    for (let i = best + 1; horizon && i < from + time.to; i++)
      if (horizon[best] !== wanted && (horizon[i] === wanted || horizon[i] < horizon[best])) best = i;
    return wanted === undefined || horizon?.[best] === wanted ? best : [];
  });
  const horizons = horizon && [...new Set(horizon.subarray(from, to))].filter(Number.isFinite).sort((a, b) => a - b);
  return { positions: Uint32Array.from(positions), horizons: horizons?.slice(0, MAX_HORIZONS_LISTED) };
}
