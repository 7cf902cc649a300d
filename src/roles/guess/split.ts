import { means, wordsOf } from "../../core/names/names";
import { SPLIT_LABELS, UNTRAINED_LABEL } from "../../core/names/vocabulary";
import type { Profile } from "../../readers/cells/profile";
import { levelsOf, ranked } from "../columns";

export type SplitKind = "test" | "validation" | "train";
const SPLIT_KINDS: SplitKind[] = ["test", "validation", "train"];

const YES = /^(1(\.0)?|t|true|y|yes)$/i;
const NO = /^(0(\.0)?|f|false|n|no)$/i;
/** The name of a column of 0 and 1 that marks one split: `is_test`. */
const SPLIT_FLAG = /^(is|in)?.?(train|test|val|hold)[a-z]*(.set)?$/i;
const MAX_SPLIT_LABELS = 12;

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

export function guessSplitColumn(columns: Profile[]): Profile | undefined {
  return ranked(columns, splitScore).at(0);
}
