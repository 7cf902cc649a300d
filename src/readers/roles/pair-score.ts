import type { Candidate } from "./candidates";
import { means, type Word } from "./names";
import { tracking, type Tracking } from "./value-evidence";
import type { Meaning } from "./vocabulary";

/** The evidence that one column predicts another. Scores are in points, where a clear role word is worth 4. */
export interface Pair {
  actual: Candidate;
  predicted: Candidate;
  /** What each name says for its role, apart from the words that the two share. Negative when it says otherwise. */
  actualName: number;
  predictedName: number;
  /** Whether the two names are about the same thing, as `true_load` and `pred_load` are. */
  sharesSubject: boolean;
  values: Tracking;
  score: number;
}

type Weights = Partial<Record<Meaning, number>>;

export const CLEAR_NAME = 4;
const AS_ACTUAL: Weights = {
  actual: CLEAR_NAME,
  likelyActual: 2.5,
  eitherRole: 1.5,
  test: 1,
  train: 1,
  faintlyActual: 0.5,
};
const AS_PREDICTED: Weights = {
  predicted: CLEAR_NAME,
  method: 3,
  likelyPredicted: 2.5,
  eitherRole: 1.5,
  median: 1.5,
  faintlyPredicted: 1,
};
const AS_NEITHER: Weights = { derived: 7, bookkeeping: 4, feature: 3 };
const CONVENTION = 12;

function weigh(words: Word[], weights: Weights): number {
  return Math.max(0, ...words.flatMap(({ meanings }) => meanings.map((meaning) => weights[meaning] ?? 0)));
}

/** A name with words of both roles is a prediction's: `y_pred`, `predicted_label`, `target_xgb`. */
function roleWeights(words: Word[]): { actual: number; predicted: number } {
  const [actual, predicted] = [weigh(words, AS_ACTUAL), weigh(words, AS_PREDICTED)];
  if (means(words, "eitherRole") && actual === predicted) return { actual, predicted };
  return predicted >= actual && predicted > 0 ? { actual: 0, predicted } : { actual, predicted: 0 };
}

/** What a name says for a role, given the name that it would pair with. */
export function nameEvidence(role: "actual" | "predicted", candidate: Candidate, partner?: Candidate): number {
  if (candidate.convention) return candidate.convention === role ? CONVENTION : -CONVENTION;
  const own = candidate.words.filter(({ text }) => !partner?.words.some((word) => word.text === text));
  // `y` is the target beside `y_pred` too, though the word is in both.
  const weights = roleWeights(
    own.length === 0 && role === "actual" && !means(candidate.words, "predicted") ? candidate.words : own,
  );
  const opposite = weights[role === "actual" ? "predicted" : "actual"];
  const evidence = weights[role] > 0 ? weights[role] : opposite > 1 ? -opposite : 0;
  // `pred_fold1` and `actual_day` are still what their role word says.
  const against = weigh(
    own,
    evidence >= 2.5 && !/^(id|index|idx|no)$/.test(own.at(-1)?.text ?? "") ? { derived: 7 } : AS_NEITHER,
  );
  return evidence - against - (candidate.base ? 7 : 0);
}

function subjectOf({ words }: Candidate): string[] {
  const isRole = (word: Word) =>
    means([word], "actual", "predicted", "method", "likelyPredicted", "eitherRole", "faintlyActual");
  return words.filter((word) => !isRole(word)).map(({ text }) => text);
}

export function scorePair(actual: Candidate, predicted: Candidate): Pair {
  const [actualName, predictedName] = [
    nameEvidence("actual", actual, predicted),
    nameEvidence("predicted", predicted, actual),
  ];
  const [subject, predictedSubject] = [subjectOf(actual), subjectOf(predicted)];
  const shared = subject.filter((text) => predictedSubject.includes(text)).length;
  const overlap = shared / (new Set([...subject, ...predictedSubject]).size || 1);
  const values = tracking(actual.column, predicted.column);

  const fromNames = actualName + predictedName + 3 * overlap;
  const fromValues =
    values.rows === 0
      ? -6
      : (values.onScale ? 1 : -1.5) + 4 * Math.max(0, values.concordance) + Math.max(0, values.correlation);
  const fromShape =
    (predicted.hasCompanions ? 1 : 0) +
    (Math.abs(actual.column.index - predicted.column.index) === 1 ? 0.4 : 0) +
    0.15 * Math.max(-4, Math.min(4, predicted.digits - actual.digits)) -
    [actual, predicted].filter(({ isRowNumber }) => isRowNumber).length * (values.concordance > 0.8 ? 0.5 : 2);
  const sharesSubject = shared > 0 && shared === Math.min(subject.length, predictedSubject.length);
  return {
    actual,
    predicted,
    actualName,
    predictedName,
    sharesSubject,
    values,
    score: fromNames + fromValues + fromShape,
  };
}
