import { parse } from "date-fns/parse";
import { remembering } from "../../core/data/remembering";
import { MISSING } from "./numbers";
import { minutesEast, zoneIn, zoneReadingOf, type Zone, type ZoneReading } from "./zones";

/** For a date whose separators have become single spaces. Day-first comes before month-first, as most of the world does. */
const PATTERNS = [
  ...["yyyy M d", "d M yyyy", "M d yyyy", "d M yy", "M d yy", "yyyyMMdd"],
  ...["d MMMM yyyy", "d MMMM yy", "MMMM d yyyy", "MMMM d yy", "yyyy MMMM d"],
  ...["yyyy M", "M yyyy", "yyyy MMMM", "MMMM yyyy", "MMMM yy", "yyyy QQQ", "QQQ yyyy", "RRRR 'W'II"],
];
/** Two-digit years run from 1970 to 2069, or from 1935 to 2034 under a pattern that ends in this. */
const EARLIER = " earlier";
const isShortYear = (pattern: string) => /\byy\b/.test(pattern);
const TIME = /^(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?(?:\s*([ap])\.?m\b\.?)?(.*)/is;
/** The `date` command puts the year last, and Git puts it between the time and the offset. */
const LATE_YEAR = /^((?: [A-Z]+| [-+]\d+)?) (\d{4})( [-+]\d{4})?\s*$/i;
/** Parts a pattern from its `ZoneReading`. */
const IN_ZONE = " in ";
const MAX_DATE_LENGTH = 100;
const CELLS_TRIED = 12;

function readDay(text: string, pattern: string): number {
  if (pattern === PATTERNS[0] && /^\d{4}-\d\d-\d\d$/.test(text)) return Date.parse(text);
  const spaced = text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+|(?<=\d)(st|nd|rd|th)\b/gi, "")
    .replace(/[-./,\s年月日]+|(?<=\d)(?=[a-z])/gi, " ")
    .trim();
  // date-fns would take a lone letter, as in the id A-12, for a month.
  if (/(^| )[a-pr-vx-z][a-z]?\b/i.test(spaced)) return MISSING;
  const date = parse(spaced, pattern.replace(EARLIER, ""), new Date(pattern.endsWith(EARLIER) ? 1985 : 2020, 0, 1));
  const year = date.getFullYear();
  // The day is taken as UTC, so that the machine's time zone changes nothing.
  return year >= 1600 && year <= 2400 ? Date.UTC(year, date.getMonth(), date.getDate()) : MISSING;
}

/** The time of day on the local clock, and what follows it. */
function readTime(text: string): { clock: number; zone?: Zone; year?: string } {
  const [, hours, minutes, seconds = "0", half, after = ""] = TIME.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  const late = LATE_YEAR.exec(after);
  return {
    clock: 1000 * (60 * (60 * hour + Number(minutes)) + Number(seconds.replace(",", "."))),
    zone: zoneIn(late ? (late.at(3) ?? late[1]) : after),
    year: late?.[2],
  };
}

/** Negative when the cell has no time of day. */
function timeStartIn(cell: string): number {
  const colon = cell.indexOf(":");
  if (colon < 0) return colon;
  return colon - (cell[colon - 2] >= "0" && cell[colon - 2] <= "9" ? 2 : 1);
}

/** Milliseconds since midnight, for a cell that is only a time of day. */
export function clockIn(cell: string): number {
  return /^\d\d?:\d\d(:[\d.,]+)?\s*([ap]\.?m\.?)?$/i.test(cell) ? readTime(cell).clock : NaN;
}

const timeOf = remembering(readTime);
const dayReaders = new Map(
  [...PATTERNS, ...PATTERNS.filter(isShortYear).map((pattern) => pattern + EARLIER)].map((pattern) => [
    pattern,
    remembering((text: string) => readDay(text.trim(), pattern)),
  ]),
);

/** Reads cells as milliseconds since 1970. Days and times of day repeat, so each is parsed once. Of a period, the start is read. */
export function dateReader(pattern: string): (cell: string) => number {
  const [dayPattern, ...zones] = pattern.split(IN_ZONE);
  const reading = zones.length > 0 ? (JSON.parse(zones[0]) as ZoneReading) : undefined;
  return readerWith(dayPattern, (zone) => minutesEast(zone, reading));
}

/** For trying a pattern out, which no zone's name should stop. */
function trialReader(pattern: string): (cell: string) => number {
  return readerWith(pattern, (zone) => (typeof zone === "number" ? zone : 0));
}

function readerWith(pattern: string, offsetOf: (zone: Zone) => number): (cell: string) => number {
  const dayOf = dayReaders.get(pattern) ?? (() => MISSING);
  return (cell) => {
    const timeStart = timeStartIn(cell);
    if (timeStart < 0) return dayOf(cell);
    const { clock, zone, year } = timeOf(cell.slice(timeStart));
    const day = cell.slice(0, timeStart - 1);
    const local = dayOf(year === undefined ? day : `${day} ${year}`) + clock;
    return zone === undefined || Number.isNaN(local) ? local : local - 60_000 * offsetOf(zone);
  };
}

export interface DateStyle {
  pattern: string;
  /** Set when day and month could be either way round, and the order of the rows depends on which. */
  isAmbiguous: boolean;
}

/** How these cells spell their dates, if they are dates. */
export function dateStyleOf(cells: string[]): DateStyle | undefined {
  const style = dayStyleOf(cells);
  if (!style) return undefined;
  const zones = cells.flatMap((cell) =>
    timeStartIn(cell) < 0 ? [] : (timeOf(cell.slice(timeStartIn(cell))).zone ?? []),
  );
  const reading = zoneReadingOf(zones);
  return reading ? { ...style, pattern: style.pattern + IN_ZONE + JSON.stringify(reading) } : style;
}

function dayStyleOf(cells: string[]): DateStyle | undefined {
  const dated = cells.filter((cell) => /\d/.test(cell));
  if (dated.length === 0 || 2 * dated.length < cells.filter(Boolean).length) return undefined;
  // A number over 12 is what tells day from month, so the cells with the largest are always tried.
  const withLargest = (field: RegExp) =>
    dated.reduce((a, b) => (Number(field.exec(b)?.[1]) > Number(field.exec(a)?.[1]) ? b : a));
  const spread = dated.filter((_, at) => at % Math.ceil(dated.length / CELLS_TRIED) === 0 || at === dated.length - 1);
  const fits = (tried: string[]) => (pattern: string) =>
    tried.every((cell) => !Number.isNaN(trialReader(pattern)(cell)));
  const likely = dated[0].length > MAX_DATE_LENGTH ? [] : PATTERNS.filter(fits(spread));
  if (likely.length === 0) return undefined;
  const patterns =
    likely.length > 1 ? likely.filter(fits([withLargest(/^(\d\d?)\D/), withLargest(/^\d\d?\D(\d\d?)\D/)])) : likely;
  if (patterns.length < 2) return { pattern: withCentury(patterns.at(0) ?? likely[0], spread), isAmbiguous: false };

  const [best, other] = patterns
    .map((pattern) => irregularity(pattern, dated))
    .sort((a, b) => a.reversals - b.reversals || a.unevenness - b.unevenness);
  return {
    pattern: withCentury(best.pattern, spread),
    isAmbiguous: best.reversals === other.reversals && best.ranking !== other.ranking,
  };
}

/** Of the two readings of two-digit years, the one that keeps the dates closer together. */
function withCentury(pattern: string, cells: string[]): string {
  if (!isShortYear(pattern)) return pattern;
  const [usual, earlier] = [pattern, pattern + EARLIER]
    .map((reading) => cells.map(trialReader(reading)))
    .map((times) => Math.max(...times) - Math.min(...times));
  return earlier < usual / 1.01 ? pattern + EARLIER : pattern;
}

/** The true reading of a file's dates runs in order, and in even steps. */
function irregularity(pattern: string, cells: string[]) {
  const times = cells.map(trialReader(pattern));
  const steps = times
    .slice(1)
    .map((time, at) => time - times[at])
    .filter(Boolean);
  const backwards = steps.filter((step) => step < 0).length;
  const lengths = steps.map(Math.abs);
  // Shuffled rows are out of order under either reading, and a few reversals more or less say nothing.
  const reversals = Math.min(backwards, steps.length - backwards, Math.ceil(steps.length / 5));
  const ranking = [...times.keys()].sort((a, b) => times[a] - times[b]).join();
  return { pattern, reversals, unevenness: Math.max(...lengths) / Math.min(...lengths) || 0, ranking };
}
