import type { Profile } from "../profile";
import { means, wordsOf } from "./names";

export type SplitKind = "test" | "validation" | "train";
/** In order of their claim to be the headline. */
export const SPLIT_KINDS: SplitKind[] = ["test", "validation", "train"];

const YES = /^(1(\.0)?|t|true|y|yes)$/i;
const NO = /^(0(\.0)?|f|false|n|no)$/i;

function splitKindIn(text: string): SplitKind | undefined {
  const words = wordsOf(text);
  return SPLIT_KINDS.find((kind) => means(words, kind));
}

/** The split that a label stands for: `Training set`, `holdout`, or `True` under `is_test`. */
export function splitKindOf(label: string, columnName: string): SplitKind | undefined {
  if (!YES.test(label) && !NO.test(label)) return splitKindIn(label);
  const named = splitKindIn(columnName);
  return named && (YES.test(label) ? named : named === "train" ? "test" : "train");
}

export function levelsOf({ cells }: Profile): string[] {
  return [...new Set(cells)].filter(Boolean);
}

export function guessSplitColumn(columns: Profile[]): Profile | undefined {
  const scores = columns.map((column) => {
    const levels = levelsOf(column);
    if (
      levels.length > 12 ||
      (column.kind === "number" && !/^(is|in)?.?(train|test|val|hold)[a-z]*(.set)?$/i.test(column.name))
    )
      return 0;
    const kinds = levels.map((level) => splitKindOf(level, column.name));
    const known = new Set(kinds.filter(Boolean)).size;
    const isNamed = means(wordsOf(column.name), "splitColumn");
    if (isNamed) return known > 0 ? 1 + known : 0;
    return known >= 2 && kinds.every(Boolean) ? known : 0;
  });
  const top = Math.max(0, ...scores);
  return top > 0 ? columns[scores.indexOf(top)] : undefined;
}

/** Labels that name methods, such as `ridge` and `XGBoost`, as the models of cars do not. */
export function areMethodNames(levels: string[]): boolean {
  return 2 * levels.filter((level) => means(wordsOf(level), "method", "likelyPredicted")).length >= levels.length;
}

/** Columns that may say which model each row of a long table is from, likeliest first. The whole column decides. */
export function modelColumnCandidates(columns: Profile[]): Profile[] {
  const score = (column: Profile) => {
    const levels = levelsOf(column);
    if (levels.length < 2 || 2 * levels.length > column.cells.length) return 0;
    const words = wordsOf(column.name);
    const isNamed =
      means(words, "modelColumn") && (column.kind === "text" || (words.length <= 2 && levels.length <= 30));
    const isText = column.kind === "text";
    return (isNamed ? 1 + +isText : 0) + (isText && areMethodNames(levels.slice(0, 50)) ? 2 : 0);
  };
  return columns
    .map((column) => ({ column, score: score(column) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ column }) => column);
}

/** In a long table each model predicts the same cases, so the actual values repeat from label to label. */
export function repeatsActualValues(codes: Float64Array, levelCount: number, actual: Float64Array): boolean {
  const groups = Array.from({ length: levelCount }, (): number[] => []);
  for (let row = 0; row < codes.length; row++) {
    const group = groups[codes[row]] as number[] | undefined;
    if (group && group.length < 50_000 && Number.isFinite(actual[row])) group.push(actual[row]);
  }
  const [largest, ...others] = groups
    .sort((a, b) => b.length - a.length)
    .map((group) => Float64Array.from(group).sort());
  const repeating = others.filter(
    (group) => 2 * group.length >= largest.length && sharedCount(group, largest) >= 0.9 * group.length,
  );
  return largest.length >= 2 && 2 * repeating.length >= others.length;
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
