import { means, wordsOf } from "../../core/names/names";
import type { Profile } from "../../readers/cells/profile";
import { distinctCount, isLabelled, levelsOf, repeatedShare } from "../columns";
import { canBeatChance, formSeries, guessSeries, MIN_CHANCE_REPEATS } from "./series";
import { datesIn, guessOrder, isNamedAsPeriod } from "./time";
import { partIn, timePartOf } from "./time-parts";

const MIN_TIMES = 5;
const FALLS_ALLOWED = 0.1;

/**
 * The order, judged with the rest of the table. A number such as `year` is the time of a panel or of rolling forecasts,
 * however those are sorted, and is a feature of cars.
 */
export function guessTableOrder(columns: Profile[], cutoff: Profile[], actual: Profile): Profile[] {
  const seriesIn = (order: Profile[]) => {
    const others = columns.filter((column) => !isNamedAsPeriod(column) && !order.includes(column));
    return guessSeries(others, order, cutoff, actual);
  };
  const found = guessOrder(columns);
  if (found.length > 0) {
    const isCoarse = found.length === 2 && timePartOf(found[0]) === "year" && timePartOf(found[1]) !== "dayOfYear";
    const isFeature =
      isCoarse && cutoff.length === 0 && !isSorted(numbered(found)) && !formSeries(seriesIn(found), found, actual);
    return isFeature ? [] : found;
  }
  const periods = columns.filter((column) => column.kind === "number" && isNamedAsPeriod(column));
  const isPanelTime = (period: Profile) => {
    if (levelsOf(period).length < MIN_TIMES) return false;
    const series = seriesIn([period]);
    if (series.length === 0) return isSorted(period.values) && columns.some((id) => recursAcross(id, period));
    // A few visits of each patient are a group. The preview of a large panel has as few, but is in order of time.
    const areLong = period.cells.length >= MIN_TIMES * distinctCount(series) || isSorted(period.values);
    return areLong && canBeatChance(series, [period]) && formSeries(series, [period], actual);
  };
  return periods.filter((period) => cutoff.some((made) => follows(period, made)) || isPanelTime(period)).slice(0, 1);
}

/** Whether ids come back often, and never at one time. That is all that a preview shows of thousands of series. */
function recursAcross(id: Profile, period: Profile): boolean {
  if (!isLabelled(id) || !means(wordsOf(id.name), "series", "identifier")) return false;
  const returns = id.cells.length - distinctCount([id]);
  return returns >= MIN_CHANCE_REPEATS * levelsOf(period).length && repeatedShare([id, period]) === 0;
}

/** Whether nearly all rows are no earlier than the row before. */
function isSorted(times: Float64Array): boolean {
  return times.filter((time, row) => time < times[row - 1]).length <= FALLS_ALLOWED * times.length;
}

/** 202403 for March 2024, or for its third week or quarter. */
const numbered = ([year, part]: Profile[]) =>
  year.values.map((value, row) => 100 * value + (partIn(part.cells[row]) || part.values[row]));

/** Whether numbered times come soon after their cutoffs, on one scale. A car's `origin` is 1 to 3, and its `year` 70 to 82. */
function follows({ values }: Profile, cutoff: Profile): boolean {
  if (cutoff.kind !== "number" || datesIn(cutoff)) return false;
  const times = values.filter(Number.isFinite);
  const leads = values.map((time, row) => time - cutoff.values[row]).filter(Number.isFinite);
  const least = Math.min(...leads);
  return least >= 0 && least <= Math.max(...times) - Math.min(...times);
}
