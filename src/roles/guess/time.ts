import { means, wordsOf } from "../../core/names/names";
import { quoted } from "../../core/report/words";
import { dateStyleOf } from "../../readers/cells/dates";
import type { Profile } from "../../readers/cells/profile";
import { levelsOf } from "../columns";

/** With a larger share of repeats than this, a column does not tell the rows apart. */
export const REPEATS_ALLOWED = 0.2;
const MAX_TEXT_COLUMNS_TRIED = 30;

/** The share of the preview's rows that have the same cells, in all of these columns, as an earlier row. */
export function repeatedShare(columns: Profile[]): number {
  const keys = columns[0].cells.map((_, row) => columns.map(({ cells }) => cells[row]).join("\n"));
  return 1 - new Set(keys).size / keys.length;
}

/** Dates under any name are a time order. A number needs the name, and unless that says "date" it must rise from row to row. */
function orderScore(column: Profile): number {
  const words = wordsOf(column.name);
  if (means(words, "otherDate") || column.kind === "empty") return 0;
  const isNamed = means(words, "date");
  if (column.kind === "text") {
    if (!dateStyleOf(column.cells) || levelsOf(column).length <= 2) return 0;
    // Of two dates named alike, the coarser is when the forecast was made.
    return 3 + +isNamed + +(words.length === 1) / 2 - repeatedShare([column]) / 4;
  }
  const isPeriod =
    words.length <= 2 &&
    words.every((word) => means([word], "date", "period", "identifier")) &&
    means(words, "date", "period");
  if (!isPeriod) return 0;
  const rises = column.values.filter((value, row) => value > column.values[row - 1]).length;
  const mostlyRises = rises >= (1 - REPEATS_ALLOWED) * (column.values.length - 1) && rises >= 2;
  return isNamed && levelsOf(column).length > 2 ? 2 : +mostlyRises;
}

export function guessOrderColumn(columns: Profile[]): Profile | undefined {
  let texts = 0;
  const scores = columns.map((column) =>
    column.kind === "text" && texts++ >= MAX_TEXT_COLUMNS_TRIED ? 0 : orderScore(column),
  );
  const top = Math.max(0, ...scores);
  return top > 0 ? columns[scores.indexOf(top)] : undefined;
}

export function isNamedAsSeries({ name }: Profile): boolean {
  return /^(unique|series|item|ts)[ _]?(id|name)$|^series$/i.test(name);
}

/** Times repeat when a table holds several series. The series column is the one that tells those rows apart. */
export function guessSeriesColumn(columns: Profile[], order: Profile[], alongside: Profile[]): Profile | undefined {
  const labelled = columns.filter(
    ({ kind, values }) => kind === "text" || (kind === "number" && values.every(Number.isInteger)),
  );
  const declared = labelled.find((column) => isNamedAsSeries(column) && repeatedShare([column]) > 0);
  if (declared) return declared;
  if (repeatedShare([...order, ...alongside]) <= REPEATS_ALLOWED) return undefined;
  // A rich feature tells rows apart too, but its values do not each come back at most times.
  const times = order.length > 1 ? order[0].cells.length * (1 - repeatedShare(order)) : levelsOf(order[0]).length;
  const fitting = labelled
    .map((column) => ({ column, rowsEach: column.cells.length / levelsOf(column).length }))
    .filter(({ column, rowsEach }) => rowsEach >= (means(wordsOf(column.name), "series") ? 2 : Math.max(3, times / 8)))
    .filter(({ column }) => repeatedShare([column, ...order, ...alongside]) <= REPEATS_ALLOWED / 20);
  const isNamed = ({ column }: (typeof fitting)[number]) => +means(wordsOf(column.name), "series", "identifier");
  return fitting.sort((a, b) => isNamed(b) - isNamed(a) || b.rowsEach - a.rowsEach).at(0)?.column;
}

const knownStyles = new WeakMap<Profile, ReturnType<typeof dateStyleOf>>();

/** How a column writes its dates, if it holds any. */
export function datesIn(column: Profile): ReturnType<typeof dateStyleOf> {
  const { kind, cells } = column;
  if (!knownStyles.has(column))
    knownStyles.set(column, kind === "text" || /^(19|20)\d{6}$/.test(cells[0]) ? dateStyleOf(cells) : undefined);
  return knownStyles.get(column);
}

export function ambiguityIn(column: Profile): string | undefined {
  if (!datesIn(column)?.isAmbiguous) return undefined;
  return `The dates in ${quoted(column.name)} could be day first or month first, so they cannot give the order. Save them as YYYY-MM-DD.`;
}
