import type { Range } from "../../src/core/report/queries";
import { formatTime } from "../../src/format/time";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MEAN_MONTH = 30.44 * DAY;

const times = (unit: number, counts: number[]) => counts.map((count) => count * unit);
const EVEN_STEPS = [
  ...times(SECOND, [1, 5, 15, 30]),
  ...times(MINUTE, [1, 5, 15, 30]),
  ...times(HOUR, [1, 3, 6, 12]),
  ...times(DAY, [1, 2, 4, 7, 14]),
];
const MONTH_STEPS = [1, 2, 3, 6, ...times(12, [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000])];

/** The multiples of `step` within the range. */
function multiples([low, high]: Range, step: number): number[] {
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Months are counted from the year 0, so that steps of years fall on round years. */
function monthOf(time: number): number {
  const date = new Date(time);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

/** About `most` ticks or fewer, on round times of the UTC calendar. */
export function timeTicks([low, high]: Range, most: number): { value: number; label: string }[] {
  const shortest = (high - low) / most;
  const step = EVEN_STEPS.find((length) => length >= shortest);
  if (step) {
    // A midnight is labelled with its date, and any other time with the clock alone.
    return multiples([low, high], step).map((value) => ({ value, label: formatTime(value).replace(/.* /, "") }));
  }
  const months = MONTH_STEPS.find((count) => count * MEAN_MONTH >= shortest) ?? Math.max(...MONTH_STEPS);
  return multiples([monthOf(low), monthOf(high)], months)
    .map((month) => new Date(0).setUTCFullYear(0, month))
    .filter((value) => value >= low)
    .map((value) => ({ value, label: formatTime(value).slice(0, months < 12 ? -3 : -6) }));
}
