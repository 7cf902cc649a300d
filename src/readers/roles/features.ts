import { correlation, plus, rankShares, sizes } from "../../core/statistics/vectors";
import { gather, positionsWhere } from "../../core/observations";
import type { Profile } from "../profile";
import { levelsOf } from "./grouping";
import { means, wordsOf } from "./names";
import { countsUp, ROWS_TO_PROVE } from "./value-evidence";

const MAX_LABELS = 200;
const ROWS_COMPARED = 300;
/** No feature follows the target, a prediction or an error as closely as this. */
const DERIVED_CORRELATION = 0.995;

export function isIdentifier(column: Profile): boolean {
  const distinct = levelsOf(column).length;
  if (column.kind === "text") return distinct > MAX_LABELS || (2 * distinct > column.cells.length && distinct > 5);
  const words = wordsOf(column.name);
  // Counting up does not make a year an id.
  const isNamed = column.name === "(column 1)" || means(words, "identifier") || /^(unnamed|\.?row)/i.test(column.name);
  return isNamed
    ? 2 * distinct > column.cells.length
    : countsUp(column) && !means(words, "period", "date") && column.index === 0;
}

/** Whether a column is made from the target or a prediction, as an error, a bound or a log twin is. */
export function derivedColumnTest(pairs: { actual: Profile; predicted?: Profile }[]): (column: Profile) => boolean {
  const sources = pairs.slice(0, 10).flatMap(({ actual, predicted }) => {
    if (!predicted) return [actual.values];
    const errors = plus(actual.values, predicted.values, -1);
    const relative = errors.map((error, row) => error / actual.values[row]);
    return [actual.values, predicted.values, errors, sizes(errors), relative, sizes(relative)];
  });
  const follows = (values: Float64Array, source: Float64Array) => {
    const step = Math.ceil(values.length / ROWS_COMPARED);
    const rows = positionsWhere(values.length, (row) => row % step === 0 && Number.isFinite(values[row] + source[row]));
    const [ranks, sourceRanks] = [values, source].map((all) => rankShares(gather(all, rows)));
    return rows.length >= ROWS_TO_PROVE && Math.abs(correlation(ranks, sourceRanks)) >= DERIVED_CORRELATION;
  };
  return (column) => {
    const words = wordsOf(column.name);
    const isNamed =
      means(words, "predicted") ||
      words.some((word) => means([word], "derived") && !means([word], "homonym", "history"));
    return isNamed || (column.kind === "number" && sources.some((source) => follows(column.values, source)));
  };
}
