import { coded, gather, positionsWhere } from "../../core/data/positions";
import { means, tokensOf, wordsOf, type Word } from "../../core/names/names";
import type { ColumnValues } from "../../core/segments/feature";
import type { Profile } from "../../readers/cells/profile";
import { isLabelled, levelsOf, repeatedShare } from "../columns";

const FOLD_NAME =
  /^((cv|k|outer|test|val|validation) ?)?folds?( (id|idx|index|no|num|number|k))?$|^(cv|resample|(cv )?split)( (id|idx|index|no|num|number))?$/;
const FOLD_LABEL = /^(fold|resample|slice|bootstrap|split)[ _-]?\d+/i;
const MAX_FOLDS = 200;
/** Fewer groups than this are levels of a feature more than a sample of their kind. */
const MIN_GROUPS = 5;
/** Categories are coded as ids too, so the id of an unknown kind of thing needs more levels than most categories have. */
const MIN_UNKNOWN_GROUPS = 20;
/** Ids of which more than this share are distinct have a few duplicates, and make no groups. */
const MAX_DISTINCT_SHARE = 0.9;
const ROW_NAME =
  /^(row|row (index|id|no|num|number)|sample|sample (id|index|idx)|obs id|(test|orig|original) (index|idx)|index|idx|unnamed 0|column 1)$/;

export function guessFold(columns: Profile[]): Profile | undefined {
  const fits = (column: Profile) =>
    isLabelled(column) && levelsOf(column).length <= Math.min(MAX_FOLDS, column.cells.length / 2);
  const isNamed = (column: Profile) => {
    const name = tokensOf(column.name).join(" ");
    // A protein's fold is a word.
    return FOLD_NAME.test(name) && levelsOf(column).every((label) => /\d|^[a-z]$/i.test(label));
  };
  const isLabelledSo = (column: Profile) =>
    column.kind === "text" && column.cells.every((cell) => !cell || FOLD_LABEL.test(cell));
  return columns.find((column) => (isNamed(column) || isLabelledSo(column)) && fits(column));
}

/** Whether a column numbers the times that the same cases were predicted. */
export function numbersRepeats(column: Profile): boolean {
  const words = wordsOf(column.name);
  return (
    means(words, "repeat") &&
    words.every((word) => means([word], "repeat", "identifier") || word.text === "cv") &&
    isLabelled(column)
  );
}

function isNamedAsGroup(column: Profile, areCasesRepeated: boolean): boolean {
  const words = wordsOf(column.name);
  if (ROW_NAME.test(tokensOf(column.name).join(" "))) return areCasesRepeated;
  const isMark = (word: Word) => means([word], "identifier") || /^(name|code|num|number|nr|key)$/.test(word.text);
  const subject = words.filter((word) => !isMark(word));
  if (means(subject, "category", "modelColumn", "repeat", "date", "period", "splitColumn") && !means(subject, "unit"))
    return false;
  // `age_group` and `cell_type` are features.
  const isUnit = subject.length === 1 && means(subject, "unit");
  if (isUnit) return true;
  if (!/^ids?$/.test(words.at(-1)?.text ?? "") || means(subject, "category")) return false;
  const isKnown = subject.length === 0 || means(subject, "unit", "series");
  return isKnown || levelsOf(column).length >= MIN_UNKNOWN_GROUPS;
}

/** Ids that may repeat, the coarsest first, as that takes in the others. The whole column decides. */
export function groupCandidates(columns: Profile[], areCasesRepeated: boolean): Profile[] {
  return columns
    .filter((column) => isNamedAsGroup(column, areCasesRepeated) && isLabelled(column))
    .filter((column) => levelsOf(column).length >= MIN_GROUPS && (areCasesRepeated || repeatedShare([column]) > 0))
    .sort((a, b) => levelsOf(a).length - levelsOf(b).length)
    .slice(0, 2);
}

/** In a long table every id comes once for each model, and that makes no group. */
export function repeatsInModel({ values, levels = [] }: ColumnValues, model?: ColumnValues): boolean {
  const rows = positionsWhere(values.length, (row) => values[row] >= 0 && (!model || model.values[row] === 0));
  const distinct = model ? coded(gather(values, rows)).firstRows.length : levels.length;
  return distinct >= MIN_GROUPS && distinct <= MAX_DISTINCT_SHARE * rows.length;
}

/** What a group column's name calls its groups, in the plural: `patient_id` has patients. */
export function groupNoun(name: string): string | undefined {
  const subject = wordsOf(name).filter((word) => !means([word], "identifier"));
  if (subject.length !== 1 || !/^(?!subj$|usubjid$|mouse$|name$|unique$)[a-z]{3,}[a-rt-z]$/.test(subject[0].text))
    return undefined;
  return subject[0].text.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=ch|sh|x)$/, "e") + "s";
}
