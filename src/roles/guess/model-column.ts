import { means, wordsOf } from "../../core/names/names";
import type { ColumnValues } from "../../core/segments/feature";
import type { Profile } from "../../readers/cells/profile";
import { levelsOf, ranked } from "../columns";
import { isTopic } from "../pairs/name-evidence";

const MAX_NUMBERED_MODELS = 30;
const LABELS_READ = 50;
const MAX_VALUES_COMPARED = 50_000;
const REPEATED_SHARE = 0.9;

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

/** Whether a whole column is that of a long table. */
export function namesModels({ values, levels = [] }: ColumnValues, actual: Float64Array): boolean {
  return (
    levels.length > 1 && (areMethodNames(levels.slice(0, 50)) || repeatsActualValues(values, levels.length, actual))
  );
}
