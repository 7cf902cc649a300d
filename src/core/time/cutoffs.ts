import type { Calendar } from "./calendar";
import { DURATIONS, STEP_TOLERANCE } from "./durations";
import type { History } from "./history";

/** Forecast hubs predict up to this many steps before the reference date, whose values are not yet reported. */
export const MAX_NOWCAST_STEPS = 3;

/** A little under a step, so that a short month is not overshot. */
const STEP_BACK = 0.9;

/** Within a day, a lead of 0 is the measured state that a forecast starts from. Otherwise it is the first step forecast. */
export const countsFromZero = ({ isDate, step }: Calendar) => !isDate || step >= DURATIONS.day;

/** Where windows start at their cutoff or just before, the last value that was known is earlier than the cutoff says. */
export function lastKnownTimes(cutoffs: Float64Array, { times, pointOf }: History, calendar: Calendar): Float64Array {
  let earliest = Infinity;
  for (let i = 0; i < cutoffs.length; i++) {
    const lead = times[pointOf[i]] - cutoffs[i];
    if (lead < earliest && Number.isFinite(lead)) earliest = lead;
  }
  const back = Math.floor(STEP_TOLERANCE - earliest / calendar.step);
  if (!(earliest <= 0 && back <= MAX_NOWCAST_STEPS && countsFromZero(calendar))) return cutoffs;
  return cutoffs.map((cutoff) => cutoff - (back + STEP_BACK) * calendar.step);
}

/** Folds that are runs of times, and that overlap, were each forecast from the step before their first. */
export function cutoffsOfFolds({ rows: { fold }, times, pointOf, series }: History, calendar: Calendar) {
  if (!fold || times.length === pointOf.length) return undefined;
  const cutoffs = new Float64Array(pointOf.length);
  let i = 0;
  for (const [at, { to }] of series.entries()) {
    const runs = new Map<number, { first: number; last: number }>();
    for (; i < pointOf.length && pointOf[i] < to; i++) {
      const run = runs.get(fold[i]) ?? { first: pointOf[i], last: pointOf[i] };
      if (pointOf[i] > run.last + 1) return undefined;
      run.last = pointOf[i];
      runs.set(fold[i], run);
      cutoffs[i] = times[run.first] - STEP_BACK * calendar.steps[at];
    }
    // Repeats of one window say nothing of when it was forecast.
    if (new Set([...runs.values()].map(({ first }) => first)).size < runs.size) return undefined;
  }
  return cutoffs;
}
