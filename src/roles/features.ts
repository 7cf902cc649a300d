import { gather, positionsWhere } from "../core/data/positions";
import { means, wordsOf } from "../core/names/names";
import { rankShares } from "../core/statistics/ranks";
import { absolute, correlation, plus, rootMeanSquare, standardDeviation } from "../core/statistics/vectors";
import type { Profile } from "../readers/cells/profile";
import { levelsOf } from "./columns";
import { countsUp, ROWS_TO_PROVE } from "./pairs/value-evidence";

const MAX_LABELS = 200;
const ROWS_COMPARED = 300;
/** No feature follows an error as closely as this. */
const DERIVED_CORRELATION = 0.995;
/** A near copy is within this share of its source's standard deviation. */
const COPY_DISTANCE = 0.1;

export function hasIdWord({ name }: Profile): boolean {
  return means(wordsOf(name), "identifier");
}

export function isNamedAsId(column: Profile): boolean {
  return column.name === "(column 1)" || hasIdWord(column) || /^(unnamed|\.?row)/i.test(column.name);
}

export function isIdentifier(column: Profile): boolean {
  const distinct = levelsOf(column).length;
  if (column.kind === "text") return distinct > MAX_LABELS || (2 * distinct > column.cells.length && distinct > 5);
  const words = wordsOf(column.name);
  // Counting up does not make a year an id.
  return isNamedAsId(column)
    ? 2 * distinct > column.cells.length
    : countsUp(column) && !means(words, "period", "date") && column.index === 0;
}

/** Two columns on the sampled rows where both have a number, if their ranks agree or are opposite. */
function inStep(column: Float64Array, source: Float64Array) {
  const step = Math.ceil(column.length / ROWS_COMPARED);
  const rows = positionsWhere(column.length, (row) => row % step === 0 && Number.isFinite(column[row] + source[row]));
  const [own, theirs] = [gather(column, rows), gather(source, rows)];
  const agreement = correlation(rankShares(own), rankShares(theirs));
  const isClose = rows.length >= ROWS_TO_PROVE && Math.abs(agreement) >= DERIVED_CORRELATION;
  return isClose ? { own, theirs, sign: Math.sign(agreement) } : undefined;
}

/** A dominant feature follows the target and its predictions closely too, so agreeing ranks are not enough. */
function isTwin(column: Profile, source: Profile): boolean {
  const found = inStep(column.values, source.values);
  if (!found) return false;
  const { own, theirs, sign } = found;
  const words = wordsOf(column.name).map(({ text }) => text);
  const isNamedAfter = wordsOf(source.name).every(({ text }) => words.includes(text));
  const isNearCopy = rootMeanSquare(plus(own, theirs, -1)) <= COPY_DISTANCE * standardDeviation(theirs);
  const neverTurns = () => own.every((a, i) => own.every((b, j) => sign * (a - b) * (theirs[i] - theirs[j]) >= 0));
  return isNamedAfter || isNearCopy || neverTurns();
}

/** Whether a column is made from the target or a prediction, as an error, a bound or a log twin is. */
export function derivedColumnTest(pairs: { actual: Profile; predicted?: Profile }[]): (column: Profile) => boolean {
  const compared = pairs.slice(0, 10);
  const scored = [...new Set(compared.flatMap(({ actual, predicted }) => (predicted ? [actual, predicted] : actual)))];
  const errorColumns = compared.flatMap(({ actual, predicted }) => {
    if (!predicted) return [];
    const errors = plus(actual.values, predicted.values, -1);
    const relative = errors.map((error, row) => error / actual.values[row]);
    return [errors, absolute(errors), relative, absolute(relative)];
  });
  const follows = (column: Profile) =>
    scored.some((source) => isTwin(column, source)) || errorColumns.some((errors) => inStep(column.values, errors));
  return (column) => {
    const words = wordsOf(column.name);
    const isNamed =
      means(words, "predicted") ||
      words.some((word) => means([word], "derived") && !means([word], "homonym", "history"));
    return isNamed || (column.kind === "number" && follows(column));
  };
}
