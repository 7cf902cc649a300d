import type { Options } from "../../core/choices/options";
import { means, wordsOf, type Word } from "../../core/names/names";
import { InputError, type ColumnQuestion } from "../../core/report/outcome";
import { listed, quoted } from "../../core/report/words";
import type { Profile } from "../../readers/cells/profile";
import { firstValues } from "../columns";
import { isIdentifier } from "../features";
import { choosePairs } from "../pairs/choose-pairs";
import { columnNamed, type NamedFile } from "./named-file";

/** A prediction column, and the actual values beside it if its file has them. */
export interface Prediction {
  predicted: Profile;
  actual?: Profile;
}

/** The columns of numbers that could be a prediction or a target. */
function quantities(file: NamedFile, key: string | undefined): Profile[] {
  const numeric = file.columns.filter((column) => column.kind === "number" && column !== columnNamed(file, key));
  return numeric.length === 1
    ? numeric
    : numeric.filter((column) => !isIdentifier(column) && !means(wordsOf(column.name), "identifier", "date"));
}

const names = (columns: Profile[]) =>
  listed(
    columns.map(({ name }) => quoted(name)),
    12,
  );

/** How a column of the truth file is named when its own name is taken. */
export const asTruth = (name: string) => `${name} (truth)`;
export const withoutTruth = (name: string) => name.replace(/ \(truth\)$/, "");

/** Offers the columns of all files at once, as an answer replaces the one before it. */
export function rolesQuestion(
  files: NamedFile[],
  truth: NamedFile | undefined,
  { key, actual, predicted = [] }: Options,
): ColumnQuestion | undefined {
  const targets = (truth ? quantities(truth, key) : []).map((column) =>
    files.some((file) => columnNamed(file, column.name)) ? { ...column, name: asTruth(column.name) } : column,
  );
  const candidates = [...targets, ...files.flatMap((file) => quantities(file, key))]
    .filter((column, at, all) => all.findIndex(({ name }) => name === column.name) === at)
    .map((column) => ({ name: column.name, values: firstValues(column) }));
  if (candidates.length < 2) return undefined;
  const isOffered = (name: string | undefined) => candidates.some((candidate) => candidate.name === name);
  const guess = { actual: isOffered(actual) ? actual : targets.at(0)?.name, predicted: predicted.filter(isOffered) };
  return { kind: "columns", candidates, guess };
}

function unclear(role: string, candidates: Profile[], question: ColumnQuestion | undefined): InputError {
  const doubt = `It is not clear which column holds the ${role}.`;
  return candidates.length > 0
    ? new InputError(`${doubt} It could be ${names(candidates)}.`, question)
    : new InputError(`${doubt} It has no column of numbers.`);
}

const textsOf = ({ name }: Profile) => wordsOf(name).map(({ text }) => text);

function isNamedAfter(column: Profile, target: Profile): boolean {
  return textsOf(target).every((word) => textsOf(column).includes(word));
}

/** `price`, `price_baseline`, `price_v2` and a bare `baseline` are all names for a model of `price`. */
function namesModelOf(column: Profile, target: Profile): boolean {
  const rest = wordsOf(column.name).filter(({ text }) => !textsOf(target).includes(text));
  const isModelWord = (word: Word) =>
    means([word], "predicted", "likelyPredicted", "method", "filler") || /^(v|old|new)$/.test(word.text);
  const isVariant = rest.some(isModelWord) && rest.every((word) => isModelWord(word) || /^\d+$/.test(word.text));
  if (!isNamedAfter(column, target)) return /^(baseline|benchmark)$/i.test(column.name);
  return isVariant || (rest.length === 0 && !means(wordsOf(column.name), "actual"));
}

const chosenIn = (file: NamedFile, { predicted = [] }: Options) =>
  predicted.flatMap((name) => columnNamed(file, name) ?? []);

/** The pairs of a file that has actual values of its own. */
export function pairsIn(file: NamedFile, options: Options): Prediction[] {
  const hints = {
    ...options,
    actual: columnNamed(file, options.actual)?.name,
    predicted: chosenIn(file, options).map(({ name }) => name),
  };
  return choosePairs(file.columns, hints).pairs;
}

/** For a file with no actual values. `targets` hold them elsewhere: a submission names its predictions after them. */
export function submittedIn(
  file: NamedFile,
  options: Options,
  targets: Profile[],
  question?: ColumnQuestion,
): Prediction[] {
  const candidates = quantities(file, options.key);
  const named = candidates.filter(
    ({ name }) => means(wordsOf(name), "predicted", "method") && !means(wordsOf(name), "derived"),
  );
  const isOfTarget = (column: Profile) =>
    targets.some((target) => target.name === column.name || namesModelOf(column, target));
  const isStem = (stem: Profile) => candidates.every((column) => namesModelOf(column, stem));
  const isSubmission = candidates.length === 1 || candidates.every(isOfTarget) || candidates.some(isStem);
  const found = [chosenIn(file, options), named, isSubmission ? candidates : []].find(({ length }) => length > 0);
  if (found) return found.map((predicted) => ({ predicted }));
  throw unclear("predictions", candidates, question);
}

/**
 * Beside a truth file, the other columns that are named as models of a prediction's target. Alone, a file's `price`
 * would be the actual value for its `price_baseline`.
 */
export function namesakesOf(file: NamedFile, { predicted, actual }: Prediction, target: Profile, options: Options) {
  if (chosenIn(file, options).length > 0) return [];
  const stems = actual && isNamedAfter(predicted, actual) ? [target, actual] : [target];
  return quantities(file, options.key).filter((column) => stems.some((stem) => namesModelOf(column, stem)));
}

/** The truth file's column for a prediction: the one chosen, the only one, or the one that their names point to. */
export function truthFor(
  truth: NamedFile,
  { predicted, actual }: Prediction,
  options: Options,
  question?: ColumnQuestion,
): Profile {
  const candidates = quantities(truth, options.key);
  const only = (columns: Profile[]) => (columns.length === 1 ? columns[0] : undefined);
  const found =
    columnNamed(truth, options.actual) ??
    columnNamed(truth, options.actual && withoutTruth(options.actual)) ??
    only(candidates) ??
    columnNamed(truth, predicted.name) ??
    columnNamed(truth, actual && isNamedAfter(predicted, actual) ? actual.name : undefined) ??
    only(candidates.filter(({ name }) => means(wordsOf(name), "actual", "likelyActual"))) ??
    only(candidates.filter((column) => isNamedAfter(predicted, column))) ??
    columnNamed(truth, actual?.name);
  if (found?.kind === "number") return found;
  throw unclear("actual values", candidates, question);
}
