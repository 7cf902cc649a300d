import { rememberingWeakly } from "../../core/data/remembering";
import { tokensOf } from "../../core/names/names";
import { DURATIONS } from "../../core/time/durations";
import { clockIn } from "../../readers/cells/dates";
import type { Profile } from "../../readers/cells/profile";

/** For the parts that are numbers: their names, and their least and greatest values. */
const NUMBERED_PARTS = {
  year: [/^(year|yr|yyyy|ano|annee|anno|jahr|年|年份)$/, 1600, 2400],
  quarter: [/^(quarter|qtr|trimestre|quartal)$/, 1, 4],
  month: [/^(month|mon|mnth|mth|mo|mm|mes|mois|mese|monat|月|月份)$/, 1, 12],
  week: [/^(week|wk|woy|(iso|epi)week|weekofyear)$/, 0, 53],
  day: [/^(day|dy|dd|dom|dayofmonth|dia|jour|giorno|tag|日)$/, 1, 31],
  dayOfYear: [/^(doy|dayofyear|yday|jday|julianday)$/, 1, 366],
  hour: [/^(hour|hr|hh|hourending|hourofday|hora|heure|stunde|时|時)$/, 0, 24],
  minute: [/^(minute|min|minuto)$/, 0, 59],
} as const;

export type TimePart = keyof typeof NUMBERED_PARTS | "clock";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

function monthIn(label: string): number {
  return /^[a-z]{3,9}\.?$/i.test(label) ? MONTHS.indexOf(label.slice(0, 3).toLowerCase()) + 1 || NaN : NaN;
}

/** The part of a time that a column holds. */
export const timePartOf = rememberingWeakly((column: Profile): TimePart | undefined => {
  if (column.kind === "empty") return undefined;
  if (column.kind === "text") {
    const readsAll = (read: (label: string) => number) =>
      column.cells.every((cell) => !cell || !Number.isNaN(read(cell)));
    return readsAll(clockIn) ? "clock" : readsAll(monthIn) ? "month" : undefined;
  }
  const name = tokensOf(column.name).join("");
  const found = Object.entries(NUMBERED_PARTS).find(
    ([, [pattern, least, most]]) =>
      pattern.test(name) &&
      column.values.every(
        (value) => !Number.isFinite(value) || (Number.isInteger(value) && value >= least && value <= most),
      ),
  );
  return found?.[0] as TimePart | undefined;
});

/** The number that a label of a time's part stands for: a month's, or milliseconds since midnight. */
export function partIn(label: string): number {
  return monthIn(label) || clockIn(label);
}

type Parts = Partial<Record<TimePart | "date", number>>;

/** Milliseconds since 1970. A week is counted from the year's first day, which keeps its order and its step. */
export function timeFrom({
  date,
  year = NaN,
  quarter = 1,
  month = 3 * quarter - 2,
  week = 1,
  dayOfYear = 7 * week - 6,
  day = dayOfYear,
  hour = 0,
  minute = 0,
  clock = 0,
}: Parts): number {
  return (date ?? Date.UTC(year, month - 1, day)) + hour * DURATIONS.hour + minute * DURATIONS.minute + clock;
}
