import type { Conventions } from "../../core/choices/choices";
import { means, wordsOf } from "../../core/names/names";
import type { Profile } from "../../readers/cells/profile";
import { levelsOf } from "../columns";
import { areMethodNames } from "../guess/model-column";
import { matchesAny } from "./candidates";
import { isTopic } from "./name-evidence";

const FAILURE = /err|fail|exception|time.?out|diverg|overflow/i;

/** Whether a column with no numbers to speak of is named as a model, by its own words or by those of the `models` beside it. */
export function isFailedModel(column: Profile, models: string[], conventions: Conventions = {}): boolean {
  const { name, kind } = column;
  if (kind === "number" || matchesAny(name, conventions.ignore)) return false;
  if (kind === "text" && !levelsOf(column).every((cell) => FAILURE.test(cell) || /^\W*\d/.test(cell))) return false;
  if (kind === "text" && !column.cells.some((cell) => FAILURE.test(cell))) return false;
  if (matchesAny(name, conventions.predicted)) return true;
  const words = wordsOf(name);
  if (means(words, "derived", "side", "actual", "identifier", "date", "cost")) return false;
  const isNamedLike = (model: string) => {
    const theirs = wordsOf(model);
    const own = words.filter(({ text }) => !theirs.some((word) => word.text === text));
    return words.length > 1 && words.length === theirs.length && own.length === 1 && words[0].text === theirs[0].text;
  };
  const isBaseline = words.some(({ text }) => /^(baseline|benchmark|ensemble)$/.test(text)) && !words.some(isTopic);
  return means(words, "predicted") || areMethodNames([name]) || isBaseline || models.some(isNamedLike);
}
