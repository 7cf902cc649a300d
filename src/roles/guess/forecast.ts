import { means, tokensOf, wordsOf, type Word } from "../../core/names/names";
import { plus } from "../../core/statistics/vectors";
import { DURATIONS, type TimeUnit } from "../../core/time/durations";
import type { Lead } from "../../core/time/horizons";
import { clockIn, dateReader } from "../../readers/cells/dates";
import type { Profile } from "../../readers/cells/profile";
import { datesIn, guessOrder } from "./time";

const MOST_ROWS = 0.9;
const SURE_HORIZON =
  /^((forecast|fcst|fc|pred|prediction)? ?horizon|((steps?|days?|hours?|weeks?|months?|periods?|h|n) )?ahead|fh|forecast (step|lead|distance))( (steps?|days?|hours?|weeks?|months?|h|idx|index))?$/;
/** A hotel's bookings have a lead time too. */
const POSSIBLE_HORIZON = /^(h|k|lead|lead ?time|step|lag)( (steps?|days?|hours?|weeks?|months?|h))?$/;
const UNITS: [RegExp, TimeUnit][] = [
  [/^(min|minutes?)$/, "minute"],
  [/^(h|hrs?|hours?)$/, "hour"],
  [/^(d|days?)$/, "day"],
  [/^(w|wks?|weeks?)$/, "week"],
  [/^(months?)$/, "month"],
  [/^(quarters?)$/, "quarter"],
  [/^(years?)$/, "year"],
];

const nameIn = ({ name }: Profile) => tokensOf(name).join(" ");

/** The preview's times in a column of dates or numbers. */
function timesIn(column: Profile): Float64Array | undefined {
  const style = datesIn(column);
  return style
    ? Float64Array.from(column.cells, dateReader(style.pattern))
    : column.kind === "number"
      ? column.values
      : undefined;
}

function isNamedAsCutoff({ name }: Profile, isDate: boolean): boolean {
  const words = wordsOf(name);
  if (!isDate) return /^(forecast )?(cutoff|origin)( \w+)?$/.test(words.map(({ text }) => text).join(" "));
  const isOfModelling = (word: Word) =>
    means([word], "cutoff", "predicted", "train", "date", "period") || /^(at|on|end|last|dt|utc)$/.test(word.text);
  // Orders are created and invoices issued, so those words need the forecast's name too.
  const isVague = words.some(({ text }) => /^(created|made)$/.test(text)) && !means(words, "predicted");
  return means(words, "cutoff", "predicted", "train") && words.every(isOfModelling) && !isVague;
}

/** A time that is named as when a forecast was made, and comes before the row's own: `order`, if that is settled. */
export function guessCutoff(columns: Profile[], order: Profile[]): Profile | undefined {
  const isPlainly = (column: Profile) => +/cut ?off|origin/.test(nameIn(column));
  const named = columns.filter((column) => isNamedAsCutoff(column, column.kind === "text" || !!datesIn(column)));
  return named
    .sort((a, b) => isPlainly(b) - isPlainly(a))
    .find((column) => {
      const own = timesIn(column);
      if (!own) return false;
      const [later, ...finer] =
        order.length > 0 ? order : (guessOrder(columns.filter((other) => other !== column)) as (Profile | undefined)[]);
      if (!later) return !!isPlainly(column) && columns.some((other) => isHorizon(other, false));
      if (finer.length > 0) return !!isPlainly(column) && !!datesIn(column);
      const times = !datesIn(later) === !datesIn(column) ? timesIn(later) : undefined;
      const leads = times ? plus(times, own, -1).filter(Number.isFinite) : [];
      const ahead = leads.filter((lead) => lead > 0).length;
      return (
        ahead > 0 &&
        (isPlainly(column)
          ? 2 * ahead >= leads.length
          : leads.every((lead) => lead >= 0) && isFew(leads as Float64Array))
      );
    });
}

/** Forecasts are made a few distances ahead, about equally often. */
function isFew(leads: Float64Array): boolean {
  const counts = new Map<number, number>();
  // Months differ in length.
  const rounded = leads.every((lead) => lead >= 28 * DURATIONS.day)
    ? leads.map((lead) => Math.round(lead / DURATIONS.week / 4.35))
    : leads;
  for (const lead of rounded) counts.set(lead, (counts.get(lead) ?? 0) + 1);
  const most = Math.max(...counts.values());
  const even = [...counts.values()].filter((count) => 2 * count >= most).reduce((a, b) => a + b);
  return most >= 2 && even >= MOST_ROWS * leads.length;
}

function isHorizon(column: Profile, isInTime: boolean): boolean {
  const name = nameIn(column);
  const isSure = SURE_HORIZON.test(name);
  if (column.kind === "empty" || !(isSure || (isInTime && POSSIBLE_HORIZON.test(name)))) return false;
  const leads = (
    column.kind === "number" ? column.values : Float64Array.from(column.cells, (cell) => amountOf(leadIn(cell)))
  ).filter(Number.isFinite);
  if (2 * leads.length < column.cells.length || !leads.every((lead) => Number.isInteger(lead) && lead >= 0))
    return false;
  return isSure || (isFew(leads) && runsEvenly(leads));
}

/** 1, 2, 3 or 6, 12, 18. */
function runsEvenly(leads: Float64Array): boolean {
  const rising = [...new Set(leads)].sort((a, b) => a - b);
  const step = rising[1] - rising[0];
  return rising[0] <= step && rising.every((lead, at) => lead === rising[0] + at * step);
}

export function guessHorizon(columns: Profile[], isInTime: boolean): Profile | undefined {
  return columns.find((column) => isHorizon(column, false)) ?? columns.find((column) => isHorizon(column, isInTime));
}

export const amountOf = (lead: Lead | undefined) => (!lead ? NaN : "steps" in lead ? lead.steps : lead.duration);

function leadOf(count: number, word = ""): Lead {
  const unit = UNITS.find(([pattern]) => pattern.test(word))?.[1];
  return unit ? { duration: count * DURATIONS[unit] } : { steps: count };
}

/** Reads a cell such as `h3`, `t+2`, `7 days` or `0 days 06:00:00`. */
export function leadIn(cell: string): Lead | undefined {
  const [, count, unit, clock] =
    /^(?:h|t|step|lead)?[ _+=]*(\d+) ?([a-z]*)(?: (\d\d:.*))?$/.exec(cell.toLowerCase()) ?? [];
  if (!count) return undefined;
  const lead = leadOf(Number(count), unit);
  return clock && "duration" in lead ? { duration: lead.duration + clockIn(clock) } : lead;
}

/** What a prediction's name says of its horizon: `Day-ahead forecast`, `pred_t+3`, `yhat_6_steps`. */
export function leadInName(name: string): Lead | undefined {
  const steps = /(?:^|[^a-z])t ?\+ ?(\d+)/i.exec(name) ?? /\b(\d+) steps?\b/.exec(tokensOf(name).join(" "));
  if (steps) return Number(steps[1]) > 0 ? { steps: Number(steps[1]) } : undefined;
  const [, count, word] = /\b(?:(\d+) )?([a-z]+?) ?ahead\b/.exec(tokensOf(name).join(" ")) ?? [];
  const lead = leadOf(Number(count || 1), word);
  return "duration" in lead || word === "step" ? lead : undefined;
}
