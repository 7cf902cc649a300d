import { means, tokensOf, wordsOf, type Word } from "../../core/names/names";
import { gather, positionsWhere } from "../../core/data/positions";
import { plus } from "../../core/statistics/vectors";
import { DURATIONS, type TimeUnit } from "../../core/time/durations";
import type { Lead } from "../../core/time/horizons";
import { clockIn, dateReader } from "../../readers/cells/dates";
import type { Profile } from "../../readers/cells/profile";
import { repeatedShare } from "../columns";
import { areLaidOut, areMonthly, areScheduled, isBalanced, isFew, monthOf, runsEvenly, shareLeads } from "./layout";
import { guessTableOrder } from "./panel";
import { formSeries, guessSeries } from "./series";
import { datesIn } from "./time";

const MIN_REPEATED_SHARE = 0.05;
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

const isPlainCutoff = (column: Profile) => /cut ?off|origin/.test(nameIn(column));

/** A time that is named as when a forecast was made, and comes before the row's own: `order`, if that is settled. */
export function guessCutoff(columns: Profile[], order: Profile[], actual: Profile): Profile | undefined {
  const named = columns.filter((column) => isNamedAsCutoff(column, column.kind === "text" || !!datesIn(column)));
  return named
    .sort((a, b) => +isPlainCutoff(b) - +isPlainCutoff(a))
    .find((column) => {
      if (!timesIn(column)) return false;
      const others = columns.filter((other) => other !== column);
      const later = order.length > 0 ? order : guessTableOrder(others, [column], actual);
      if (later.length === 1) return isCutoffOf(later[0], column, others, actual);
      if (!isPlainCutoff(column)) return false;
      return later.length > 1 ? !!datesIn(column) : others.some((other) => horizonsIn(other, SURE_HORIZON));
    });
}

/** The less that a name says of forecasts, the more the rows must be laid out like them. */
function isCutoffOf(order: Profile, column: Profile, others: Profile[], actual: Profile): boolean {
  const isDate = !!datesIn(column);
  const [made, due] = [timesIn(column), timesIn(order)];
  if (!made || !due || isDate !== !!datesIn(order)) return false;
  const rows = positionsWhere(made.length, (row) => Number.isFinite(due[row] - made[row]));
  const [cutoffs, times] = [gather(made, rows), gather(due, rows)];
  const spans = plus(times, cutoffs, -1);
  const ahead = cutoffs.filter((_, row) => spans[row] > 0);
  if (ahead.length === 0) return false;
  // Fitted rows may outnumber the forecasts. A number called `cutoff` may be a threshold, though.
  if (/cut ?off/.test(nameIn(column))) return isDate || 2 * new Set(ahead).size >= new Set(cutoffs).size;

  const leads = isDate && areMonthly(times) ? plus(times.map(monthOf), cutoffs.map(monthOf), -1) : spans;
  if (isPlainCutoff(column)) return 2 * ahead.length >= rows.length && (isFew(leads) || shareLeads(cutoffs, leads));
  // Forecast hubs also ask for the week just past.
  if (spans.filter((span) => span < 0).length >= ahead.length || !isFew(leads)) return false;
  if (means(wordsOf(column.name), "predicted", "train")) return true;
  const labels = others.filter((other) => other !== order);
  return (
    areScheduled(cutoffs) &&
    (isBalanced(cutoffs, leads) || formSeries(guessSeries(labels, [order], [column], actual), [order], actual))
  );
}

/** A column's whole numbers of steps or its durations, if it has such a name. */
function horizonsIn(column: Profile, name: RegExp, least = 0): Float64Array | undefined {
  if (column.kind === "empty" || !name.test(nameIn(column))) return undefined;
  const horizons =
    column.kind === "number" ? column.values : Float64Array.from(column.cells, (cell) => amountOf(leadIn(cell)));
  const known = horizons.filter(Number.isFinite);
  const fits = 2 * known.length >= horizons.length && known.every((lead) => Number.isInteger(lead) && lead >= least);
  return fits ? horizons : undefined;
}

export function guessHorizon(
  columns: Profile[],
  order: Profile[],
  cutoff: Profile[],
  actual: Profile,
): Profile | undefined {
  const [isInTime, hasCutoff] = [order.length > 0, cutoff.length > 0];
  // Shuffled rows show no loop, but each time of a series still comes back with its actual value.
  const repeatsTimes = (column: Profile) => {
    const others = columns.filter((other) => other !== column);
    const series = guessSeries(others, order, [column], actual);
    return repeatedShare([...series, ...order]) > MIN_REPEATED_SHARE && formSeries(series, order, actual);
  };
  const isBorneOut = (column: Profile, horizons: Float64Array) =>
    hasCutoff || areLaidOut(horizons, actual.values) || (isInTime && repeatsTimes(column));
  const isSure = (column: Profile) => {
    // Steps are counted from the cutoff where there is one, so the column may then go below 0.
    const horizons = horizonsIn(column, SURE_HORIZON, isInTime && hasCutoff ? -Infinity : 0);
    // Soils have horizons too, and rooms are booked days ahead.
    return horizons && (/^(f|pred)/.test(nameIn(column)) || isBorneOut(column, horizons));
  };
  const isPossible = (column: Profile) => {
    const horizons = horizonsIn(column, POSSIBLE_HORIZON);
    if (!horizons) return false;
    const known = horizons.filter(Number.isFinite);
    return isFew(known) && runsEvenly(known) && isBorneOut(column, horizons);
  };
  return columns.find(isSure) ?? (isInTime ? columns.find(isPossible) : undefined);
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
