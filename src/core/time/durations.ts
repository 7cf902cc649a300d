const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** In milliseconds. Months and longer have their mean length. */
export const DURATIONS = {
  minute: 60_000,
  hour: HOUR,
  day: DAY,
  week: 7 * DAY,
  month: 30.436875 * DAY,
  quarter: 91.310625 * DAY,
  year: 365.2425 * DAY,
};

export type TimeUnit = keyof typeof DURATIONS;

/** February is 8% shorter than the mean month. */
export const STEP_TOLERANCE = 0.11;

/** The unit that a step is one of. */
export function unitOf(step: number): TimeUnit | undefined {
  const units = Object.keys(DURATIONS) as TimeUnit[];
  return units.find((unit) => Math.abs(step / DURATIONS[unit] - 1) <= (DURATIONS[unit] > 7 * DAY ? STEP_TOLERANCE : 0));
}

/** In UTC. A week starts on Monday. */
export function startOf(unit: TimeUnit, time: number): number {
  const length = DURATIONS[unit];
  const firstMonday = unit === "week" ? 4 * DAY : 0;
  if (length <= DURATIONS.week) return Math.floor((time - firstMonday) / length) * length + firstMonday;
  const [date, months] = [new Date(time), Math.round(length / DURATIONS.month)];
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - (date.getUTCMonth() % months));
}
