import { rememberingWeakly } from "../../core/data/remembering";
import { means, wordsOf } from "../../core/names/names";
import { quoted } from "../../core/report/words";
import { dateStyleOf } from "../../readers/cells/dates";
import type { Profile } from "../../readers/cells/profile";
import { distinctCount, levelsOf, repeatedShare } from "../columns";
import { timePartOf, type TimePart } from "./time-parts";

/** With a larger share of repeats than this, a column does not tell the rows apart. */
export const REPEATS_ALLOWED = 0.2;
const MAX_TEXT_COLUMNS_TRIED = 30;

export function isNamedAsPeriod({ name }: Profile): boolean {
  const words = wordsOf(name);
  return (
    words.length <= 2 &&
    words.every((word) => means([word], "date", "period", "identifier")) &&
    means(words, "date", "period")
  );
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
  if (!isNamedAsPeriod(column)) return 0;
  const rises = column.values.filter((value, row) => value > column.values[row - 1]).length;
  const mostlyRises = rises >= (1 - REPEATS_ALLOWED) * (column.values.length - 1) && rises >= 2;
  return isNamed && levelsOf(column).length > 2 ? 2 : +mostlyRises;
}

/** One column, or a date with its time of day, or the parts of a date. */
export function guessOrder(columns: Profile[]): Profile[] {
  const whole = guessOrderColumn(columns);
  const part = (...kinds: TimePart[]) =>
    columns.find(
      (column) =>
        (column !== whole || !datesIn(column)) &&
        kinds.some((kind) => timePartOf(column) === kind) &&
        levelsOf(column).length > 1,
    );
  const withinDay = () => {
    const [clock, hour] = [part("clock"), part("hour")];
    return clock ? [clock] : hour ? [hour, part("minute") ?? []].flat() : [];
  };
  if (whole && datesIn(whole)) {
    const isDayAlone = !whole.cells.some((cell) => /[1-9]\d?:\d|:[1-9]|:0[1-9]/.test(cell));
    const finer = isDayAlone ? [whole, ...withinDay()] : [whole];
    return distinctCount(finer) > distinctCount([whole]) ? finer : [whole];
  }
  const [year, month, day] = (["year", "month", "day"] as const).map((kind) =>
    columns.find((column) => timePartOf(column) === kind),
  );
  const inYear = month ? [month, day ?? []].flat() : [part("dayOfYear", "week", "quarter") ?? []].flat();
  const hasDay = inYear.some((column) => column === day || timePartOf(column) === "dayOfYear");
  const parts = year && inYear.length > 0 ? [year, ...inYear, ...(hasDay ? withinDay() : [])] : [];
  return parts.length > 0 && (!whole || distinctCount(parts) >= distinctCount([whole])) ? parts : whole ? [whole] : [];
}

export function guessOrderColumn(columns: Profile[]): Profile | undefined {
  let texts = 0;
  const scores = columns.map((column) =>
    column.kind === "text" && texts++ >= MAX_TEXT_COLUMNS_TRIED ? 0 : orderScore(column),
  );
  const top = Math.max(0, ...scores);
  return top > 0 ? columns[scores.indexOf(top)] : undefined;
}

/** How a column writes its dates, if it holds any. */
export const datesIn = rememberingWeakly(({ kind, cells }: Profile) =>
  kind === "text" || /^(19|20)\d{6}$/.test(cells[0]) ? dateStyleOf(cells) : undefined,
);

export function ambiguityIn(column: Profile): string | undefined {
  if (!datesIn(column)?.isAmbiguous) return undefined;
  return `The dates in ${quoted(column.name)} could be day first or month first, so they cannot give the order. Save them as YYYY-MM-DD.`;
}
