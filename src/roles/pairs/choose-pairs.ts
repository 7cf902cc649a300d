import type { Options } from "../../core/choices/options";
import { means, wordsOf } from "../../core/names/names";
import { InputError } from "../../core/report/outcome";
import { quoted } from "../../core/report/words";
import type { Profile } from "../../readers/cells/profile";
import { columnQuestion, describeUnusable, findColumn } from "../columns";
import { findCandidates, type Side } from "./candidates";
import { explainChoice, explainDoubt } from "./explanations";
import { keepPairs } from "./kept-pairs";
import { NAMED } from "./name-evidence";
import { pairColumns } from "./pairing";
import type { PairChoice } from "./pairs";

export type PairOptions = Pick<Options, "actual" | "predicted" | "conventions" | "earlier">;

const SIDES: Side[] = ["actual", "predicted"];

/** Decides which columns are actual values and which predict them. Throws the question when it cannot tell. */
export function choosePairs(columns: Profile[], options: PairOptions): PairChoice {
  const isGuess = options.actual === undefined && !options.predicted?.length;
  const guess = (actual?: string) => guessPairs(columns, actual === undefined ? options : { ...options, actual });
  return isGuess && options.earlier ? keepPairs(columns, options.earlier, guess) : guess();
}

function guessPairs(columns: Profile[], options: PairOptions): PairChoice {
  const { actual, predicted } = chosenColumns(columns, options);
  const candidates = findCandidates(columns, options.conventions ?? {}, [...(actual ? [actual] : []), ...predicted]);
  const fixed = {
    actual: candidates.find(({ column }) => column === actual),
    predicted: predicted.length > 0 ? candidates.filter(({ column }) => predicted.includes(column)) : undefined,
  };
  const { pairs, isSure } = pairColumns(candidates, fixed);
  const roles = pairs.map((pair) => ({ actual: pair.actual.column, predicted: pair.predicted.column }));

  // While a column that is named for a role has no numbers, no stand-in is taken unasked.
  const unusable = SIDES.filter(
    (role) => !fixed[role] && (!isSure || pairs.some((pair) => pair[`${role}Name`] < NAMED)),
  )
    .flatMap((role) => columns.find((column) => isUnusableFor(role, column)) ?? [])
    .slice(0, 1);
  if (isSure && unusable.length === 0) return { pairs: roles, reason: explainChoice(pairs, fixed) };
  const message = [...unusable.map(describeUnusable), explainDoubt(columns, pairs, fixed)].join(" ");
  const lacksTruth = unusable.length === 0 && columns.some(({ kind }) => kind === "number");
  throw new InputError(message, columnQuestion(columns, roles) ?? (lacksTruth ? { kind: "truth" } : undefined));
}

function chosenColumns(columns: Profile[], options: PairOptions): { actual?: Profile; predicted: Profile[] } {
  const actual = options.actual === undefined ? undefined : findColumn(columns, options.actual);
  const predicted = [...new Set(options.predicted?.map((name) => findColumn(columns, name)))];
  if (actual && predicted.includes(actual)) {
    throw new InputError(
      `${quoted(actual.name)} cannot be both the actual and the predicted column.`,
      columnQuestion(columns),
    );
  }
  const text = [actual, ...predicted].find((column) => column?.kind === "text");
  if (text) throw new InputError(describeUnusable(text), columnQuestion(columns));
  return { actual, predicted };
}

function isUnusableFor(role: Side, { kind, name }: Profile): boolean {
  if (kind === "number") return false;
  const words = wordsOf(name);
  const isEmptyTarget = role === "actual" && kind === "empty" && words.length === 1 && means(words, "likelyActual");
  return (means(words, role) || isEmptyTarget) && !means(words, "bookkeeping", "derived");
}
