import type { Profile } from "../../readers/cells/profile";
import { isTopic } from "../pairs/name-evidence";
import { means, wordsOf } from "../../core/names/names";
import { SPLIT_LABELS, UNTRAINED_LABEL } from "../../core/names/vocabulary";

export type SplitKind = "test" | "validation" | "train";
const SPLIT_KINDS: SplitKind[] = ["test", "validation", "train"];

const YES = /^(1(\.0)?|t|true|y|yes)$/i;
const NO = /^(0(\.0)?|f|false|n|no)$/i;
/** The name of a column of 0 and 1 that marks one split: `is_test`. */
const SPLIT_FLAG = /^(is|in)?.?(train|test|val|hold)[a-z]*(.set)?$/i;
const MAX_SPLIT_LABELS = 12;
const MAX_NUMBERED_MODELS = 30;
const LABELS_READ = 50;
const MAX_VALUES_COMPARED = 50_000;
const REPEATED_SHARE = 0.9;

/** The split that a label or a name such as `test_pred` speaks of. */
export function splitKindIn(text: string): SplitKind | undefined {
  const words = wordsOf(text);
  return SPLIT_KINDS.find((kind) => means(words, kind));
}

/** The split that a label stands for: `Training set`, `holdout`, or `True` under `is_test`. */
export function splitKindOf(label: string, columnName: string): SplitKind | undefined {
  if (!YES.test(label) && !NO.test(label)) {
    return splitKindIn(label) ?? SPLIT_KINDS.find((kind) => SPLIT_LABELS[kind].test(label));
  }
  const named = splitKindIn(columnName);
  return named && (YES.test(label) ? named : named === "train" ? "test" : "train");
}

export function levelsOf({ cells }: Profile): string[] {
  return [...new Set(cells)].filter(Boolean);
}

/** How many kinds of split a column tells apart, and one more when it is named for that. Zero when it is no split. */
function splitScore(column: Profile): number {
  if (column.kind === "number" && !SPLIT_FLAG.test(column.name)) return 0;
  const levels = levelsOf(column);
  if (levels.length > MAX_SPLIT_LABELS) return 0;
  const kinds = levels.flatMap((level) => splitKindOf(level, column.name) ?? []);
  const known = new Set(kinds).size;
  if (means(wordsOf(column.name), "splitColumn")) return known > 0 ? 1 + known : 0;
  const isAgainstTraining = kinds.includes("train") && levels.some((level) => UNTRAINED_LABEL.test(level));
  return (known >= 2 && 2 * kinds.length > levels.length) || (isAgainstTraining && levels.length <= 3) ? known : 0;
}

/** Whether a label or two more could make a split column of this one. */
export function maySplitRows(column: Profile): boolean {
  if (SPLIT_FLAG.test(column.name)) return levelsOf(column).length <= 2;
  if (column.kind === "number") return false;
  const levels = levelsOf(column);
  if (levels.length > MAX_SPLIT_LABELS) return false;
  return means(wordsOf(column.name), "splitColumn") || levels.some((level) => splitKindOf(level, column.name));
}

function ranked(columns: Profile[], score: (column: Profile) => number): Profile[] {
  return columns
    .map((column) => ({ column, points: score(column) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .map(({ column }) => column);
}

export function guessSplitColumn(columns: Profile[]): Profile | undefined {
  return ranked(columns, splitScore).at(0);
}

/** Whether most labels name methods, as `ridge` and `XGBoost` do, and `Model S` and `Evergreen forest` do not. */
export function areMethodNames(levels: string[]): boolean {
  const methods = levels.map(wordsOf).filter((words) => means(words, "method") && !words.some(isTopic));
  return 2 * methods.length > levels.length;
}

export function mayNameModels(column: Profile): boolean {
  return (
    means(wordsOf(column.name), "modelColumn") ||
    (column.kind === "text" && areMethodNames(levelsOf(column).slice(0, LABELS_READ)))
  );
}

function modelColumnScore(column: Profile): number {
  const words = wordsOf(column.name);
  const [isNamed, isText] = [means(words, "modelColumn"), column.kind === "text"];
  if (!isText && !(isNamed && words.length <= 2)) return 0;
  const levels = levelsOf(column);
  if (levels.length < 2 || 2 * levels.length > column.cells.length) return 0;
  if (!isText) return levels.length <= MAX_NUMBERED_MODELS ? 1 : 0;
  return 2 * (+isNamed + +areMethodNames(levels.slice(0, LABELS_READ)));
}

/** Columns that may say which model each row of a long table is from, likeliest first. The whole column decides. */
export function modelColumnCandidates(columns: Profile[]): Profile[] {
  return ranked(columns, modelColumnScore);
}

/** In a long table each model predicts the same cases, so the actual values repeat from label to label. */
export function repeatsActualValues(codes: Float64Array, levelCount: number, actual: Float64Array): boolean {
  const groups = Array.from({ length: levelCount }, (): number[] => []);
  for (let row = 0; row < codes.length; row++) {
    const group = groups[codes[row]] as number[] | undefined;
    if (group && group.length < MAX_VALUES_COMPARED && Number.isFinite(actual[row])) group.push(actual[row]);
  }
  const [largest, ...others] = groups
    .sort((a, b) => b.length - a.length)
    .map((group) => Float64Array.from(group).sort());
  // Any two groups share most of a few distinct values, such as ratings, so those must match in full.
  const isCoarse = 2 * new Set(largest).size < largest.length;
  const repeating = others.filter((group) => {
    const needed = isCoarse ? largest.length : REPEATED_SHARE * group.length;
    return 2 * group.length >= largest.length && sharedCount(group, largest) >= needed;
  });
  return largest.length >= 2 && 2 * repeating.length >= others.length;
}

/** Whether some actual values are those of a part of other cases. A few distinct values, such as ratings, cannot tell. */
export function isAmongValues(part: Float64Array, whole: Float64Array): boolean {
  const sorted = whole.toSorted();
  const distinct = sorted.filter((value, at) => value !== sorted[at - 1]).length;
  return 2 * distinct >= sorted.length && sharedCount(part.toSorted(), sorted) >= REPEATED_SHARE * part.length;
}

function sharedCount(a: Float64Array, b: Float64Array): number {
  let [i, j, shared] = [0, 0, 0];
  while (i < a.length && j < b.length) {
    if (a[i] < b[j]) i++;
    else if (a[i] > b[j]) j++;
    else [i, j, shared] = [i + 1, j + 1, shared + 1];
  }
  return shared;
}
