import { means, wordsOf } from "../../core/names/names";
import { areDifferent } from "../../core/statistics/vectors";
import type { Profile } from "../../readers/cells/profile";
import { distinctCount, isLabelled, levelsOf, repeatedShare, rowKeys } from "../columns";
import { REPEATS_ALLOWED } from "./time";

export function isNamedAsSeries({ name }: Profile): boolean {
  return /^(unique|series|item|ts)[ _]?(id|name)$|^series$/i.test(name);
}

const MAX_PARTS = 3;
const MAX_COLUMNS_COMBINED = 8;
const CLASHES_ALLOWED = REPEATS_ALLOWED / 20;
/** Where chance would make fewer rows meet than this, it says nothing that none do. */
export const MIN_CHANCE_REPEATS = 5;

/** The share of the preview's rows that have the cells of an earlier row in these columns, but another actual value. */
function clashingShare(columns: Profile[], actual: Profile): number {
  const known = new Map<string, number>();
  const clashes = rowKeys(columns).filter((key, row) => {
    const value = actual.values[row];
    if (!known.has(key) && Number.isFinite(value)) known.set(key, value);
    return areDifferent(value, known.get(key) ?? NaN);
  });
  return clashes.length / actual.values.length;
}

/** The share of rows that would meet another of their series and time, if they fell on both at random. */
function chanceShare(series: Profile[], time: Profile[]): number {
  return time[0].cells.length / (2 * distinctCount(series) * distinctCount(time));
}

/** Whether there are rows enough to tell series from independent cases that happen not to meet. */
export function canBeatChance(series: Profile[], time: Profile[]): boolean {
  return chanceShare(series, time) * time[0].cells.length >= MIN_CHANCE_REPEATS;
}

/** Whether each series has one actual value at each time. */
export function formSeries(series: Profile[], order: Profile[], actual: Profile): boolean {
  return clashingShare([...series, ...order], actual) <= CLASHES_ALLOWED;
}

/** Whether the rows of each series are next to one another. */
function areTogether(series: Profile[]): boolean {
  return rowKeys(series).filter((key, row, keys) => key !== keys[row - 1]).length === distinctCount(series);
}

function subsetsOf<Item>(items: Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => subsetsOf(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/**
 * Times repeat when a table holds several series. The series are the fewest columns that tell those rows apart,
 * `alongside` those that repeat a time for other reasons, such as the model and the cutoff.
 */
export function guessSeries(columns: Profile[], order: Profile[], alongside: Profile[], actual?: Profile): Profile[] {
  const labelled = columns.filter(isLabelled);
  const declared = labelled.filter((column) => isNamedAsSeries(column) && repeatedShare([column]) > 0).slice(0, 1);
  const tellsApart = (parts: Profile[], allowed: number) =>
    repeatedShare([...parts, ...order, ...alongside]) <= allowed ||
    (actual !== undefined && levelsOf(actual).length > 2 && clashingShare([...parts, ...order], actual) === 0);
  if (tellsApart(declared, declared.length > 0 ? CLASHES_ALLOWED : REPEATS_ALLOWED)) return declared;

  const times = distinctCount(order);
  const isNamed = ({ name }: Profile) => means(wordsOf(name), "series", "identifier");
  const lengthOf = (parts: Profile[]) => order[0].cells.length / distinctCount(parts);
  // A rich feature tells rows apart too, but its values do not each come back at most times.
  const isDense = (parts: Profile[], least: number) => lengthOf(parts) >= Math.max(least, times / 8);
  const recurs = (parts: Profile[]) =>
    parts.every(({ name }) => means(wordsOf(name), "series")) ? lengthOf(parts) >= 2 : isDense(parts, 3);
  const time = [...order, ...alongside];
  // The preview of a large table has few rows of each series. So have independent orders, but those meet by chance.
  const areSeries = (parts: Profile[]) =>
    isDense(parts, 2)
      ? tellsApart(parts, CLASHES_ALLOWED)
      : (canBeatChance(parts, time) || areTogether(parts)) &&
        tellsApart(parts, Math.min(CLASHES_ALLOWED, chanceShare(parts, time) / 10));
  const usable = labelled
    .filter((column) => !declared.includes(column) && levelsOf(column).length > 1 && recurs([column]))
    .sort((a, b) => +isNamed(b) - +isNamed(a) || levelsOf(a).length - levelsOf(b).length);
  for (let size = 1; size + declared.length <= MAX_PARTS; size++) {
    // What is the same for all rows of a time, such as the weekday, cannot help.
    const helpful =
      size === 1
        ? usable
        : usable.filter((column) => distinctCount([column, ...order]) > times).slice(0, MAX_COLUMNS_COMBINED);
    for (const more of subsetsOf(helpful, size)) {
      const parts = [...declared, ...more].sort((a, b) => a.index - b.index);
      if (recurs(parts) && areSeries(parts)) return parts;
    }
  }
  return declared;
}
