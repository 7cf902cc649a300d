import { gather } from "../data/positions";
import type { Sample } from "../data/sample";
import { autocorrelation } from "../statistics/autocorrelation";
import { median } from "../statistics/quantiles";
import { dot, tabulate } from "../statistics/vectors";

const MIN_PAIRS = 15;

/** The autocorrelations from lag 1 on, for as long as enough pairs of rows are that far apart. */
export function autocorrelations(residuals: Float64Array, stretch: ArrayLike<number> | undefined, maxLag: number) {
  const squares = dot(residuals, residuals);
  const lags = Array.from({ length: Math.min(maxLag, residuals.length >> 2) }, (_, at) =>
    autocorrelation(residuals, at + 1, stretch, squares),
  );
  return lags.filter(({ pairs }) => pairs >= Math.min(MIN_PAIRS, residuals.length / 2) && pairs >= lags[0].pairs / 4);
}

/** The errors whose autocorrelation means something: one for each time, all of the same horizon. */
export interface ErrorSteps {
  positions: Uint32Array;
  stretch?: Float64Array;
  /** The shortest, where it is known. */
  horizon?: number;
  /** The series' steps from one of these errors to the next. */
  spacing: number;
  /** Errors up to this many apart were not known when the later forecast was made, and so are related by nature. */
  naturalLags: number;
}

export function errorSteps({ data: { actual, order, horizon }, stretch }: Sample): ErrorSteps {
  const isNewTime = (i: number) => !order || order[i] !== order[i - 1] || stretch?.[i] !== stretch?.[i - 1];
  const shortest = horizon?.reduce((least, steps) => (steps >= 1 && steps < least ? steps : least), Infinity);
  const [kept, times] = [[] as number[], [] as number[]];
  for (let i = 0, time = 0; i < actual.length; i++) {
    time += +isNewTime(i);
    if (times.at(-1) === time || (horizon && horizon[i] !== shortest)) continue;
    kept.push(i);
    times.push(time);
  }
  const spacing =
    kept.length > 1 ? Math.round(median(tabulate(kept.length - 1, (at) => times[at + 1] - times[at]))) : 1;
  const positions = Uint32Array.from(kept);
  const known = shortest === Infinity ? undefined : shortest;
  return {
    positions,
    stretch: stretch && gather(stretch, positions),
    horizon: known,
    spacing,
    naturalLags: Math.ceil((known ?? 1) / spacing) - 1,
  };
}
