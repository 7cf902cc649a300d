import { DURATIONS } from "../../core/time/durations";
import { repeatsActualValues } from "./model-column";

const MOST_ROWS = 0.9;
const MOST_CASES = 0.8;
/** Weekends, holidays and gaps in the preview give one horizon up to this many different leads. */
const LEADS_PER_HORIZON = 8;

const distinctRising = (values: Float64Array) => Float64Array.from(new Set(values.filter(Number.isFinite))).sort();
const changesIn = (values: Float64Array) => values.slice(1).map((value, at) => value - values[at]);

function countsOf(values: Iterable<number | string>): number[] {
  const counts = new Map<number | string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()];
}

/** Whether this share of the values are the same. */
function agree(values: Float64Array | number[], share: number): boolean {
  return Math.max(0, ...countsOf(values)) >= share * values.length;
}

/** Forecasts are made a few distances ahead, about equally often. */
export function isFew(leads: Float64Array): boolean {
  const counts = countsOf(leads);
  const most = Math.max(...counts);
  const even = counts.filter((count) => 2 * count >= most).reduce((a, b) => a + b, 0);
  return most >= 2 && 2 * counts.length <= leads.length && even >= MOST_ROWS * leads.length;
}

/** 1, 2, 3 or 6, 12, 18. */
export function runsEvenly(leads: Float64Array): boolean {
  const rising = distinctRising(leads);
  const step = rising[1] - rising[0];
  return rising[0] <= step && rising.every((lead, at) => lead === rising[0] + at * step);
}

/** Months differ in length, so dates that are months apart are compared by the calendar. */
export function areMonthly(dates: Float64Array): boolean {
  return changesIn(distinctRising(dates)).every((gap) => gap >= 28 * DURATIONS.day);
}

export function monthOf(time: number): number {
  const date = new Date(time);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

/** Whether the cutoffs are followed by much the same leads. Each flight has a length of its own. */
export function shareLeads(cutoffs: Float64Array, leads: Float64Array): boolean {
  const perCutoff = cellCounts(cutoffs, leads).length / new Set(cutoffs).size;
  return new Set(leads).size <= LEADS_PER_HORIZON * perCutoff;
}

const cellCounts = (cutoffs: Float64Array, leads: Float64Array) =>
  countsOf(Array.from(cutoffs, (cutoff, row) => `${cutoff} ${leads[row]}`));

/** Whether each cutoff has as many rows at each lead, one for each series. */
export function isBalanced(cutoffs: Float64Array, leads: Float64Array): boolean {
  return agree(cellCounts(cutoffs, leads), MOST_CASES);
}

/** Whether cutoffs are shared by several rows or come at a steady pace, unlike the days on which a few loans are made. */
export function areScheduled(cutoffs: Float64Array): boolean {
  const rising = distinctRising(cutoffs);
  return (
    2 * rising.length <= cutoffs.length || agree(changesIn(areMonthly(rising) ? rising.map(monthOf) : rising), 0.5)
  );
}

/**
 * Whether horizons were laid out by a loop, and not drawn like a feature's values: they come in turn, or equally often,
 * or each with the same actual values.
 */
export function areLaidOut(horizons: Float64Array, actual: Float64Array): boolean {
  const known = horizons.filter(Number.isFinite);
  const places = new Map(Array.from(distinctRising(known), (horizon, place) => [horizon, place]));
  const turns = changesIn(known.map((horizon) => places.get(horizon) ?? NaN))
    .filter((turn) => turn !== 0)
    .map((turn) => (turn + places.size) % places.size);
  const counts = countsOf(known);
  return (
    agree(turns, MOST_CASES) ||
    (counts.length < known.length / 2 && agree(counts, MOST_CASES)) ||
    repeatsActualValues(
      horizons.map((horizon) => places.get(horizon) ?? NaN),
      places.size,
      actual,
    )
  );
}
