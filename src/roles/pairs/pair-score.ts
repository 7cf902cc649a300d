import type { Profile } from "../../readers/cells/profile";
import type { Candidate } from "./candidates";
import { CLEAR_NAME, isTopic, NAMED, nameEvidence, ownWords } from "./name-evidence";
import { means } from "../../core/names/names";
import { isErrorOf, tracking, type Tracking } from "./value-evidence";

/** The evidence that one column predicts another. */
export interface Pair {
  actual: Candidate;
  predicted: Candidate;
  /** The points that each name gives its role. */
  actualName: number;
  predictedName: number;
  /** Whether the two names are about the same thing, as `true_load` and `pred_load` are. */
  sharesSubject: boolean;
  /** Whether the prediction's name speaks of something that the actual column's does not, as `tree_cover` does. */
  hasOwnTopic: boolean;
  values: Tracking;
  /** Whether a column of errors is the difference of the two, which picks out an actual column with no telling name. */
  hasErrorColumn: boolean;
  /** Ranks the pair against other readings of the table. */
  score: number;
}

/** An observation and what it is worth. One that can hold in part, or several times, returns a number. */
export type Clue<Subject> = [points: number, holds: (subject: Subject) => boolean | number];

export function tally<Subject>(clues: Clue<Subject>[], subject: Subject): number {
  return clues.reduce((sum, [points, holds]) => sum + points * Number(holds(subject)), 0);
}

/** Measurements are written to a few digits, and a model's output to many. */
export function digitLead({ actual, predicted }: Pick<Pair, "actual" | "predicted">): number {
  return predicted.digits - actual.digits;
}

/** `budget` beside `forecast` is a second guess and no outcome, unlike `budget` beside `predicted_budget`. */
export function isAgainstPlan({ actual, predicted, actualName }: Omit<Pair, "score">): boolean {
  return actualName < CLEAR_NAME && means(ownWords(actual, predicted), "plan");
}

const MAX_DIGIT_LEAD = 4;

const RANKING: Clue<Omit<Pair, "score"> & { overlap: number }>[] = [
  [1, ({ actualName, predictedName }) => actualName + predictedName],
  [3, ({ overlap }) => overlap],
  [-1.5, ({ values }) => !values.onScale],
  [-4.5, ({ values }) => values.rows === 0],
  [1, ({ values }) => values.onScale],
  [4, ({ values }) => Math.max(0, values.concordance)],
  [1, ({ values }) => Math.max(0, values.correlation)],
  [1, ({ predicted }) => predicted.hasCompanions],
  [3, ({ hasErrorColumn }) => hasErrorColumn],
  [0.7, ({ actual, predicted }) => Math.abs(actual.column.index - predicted.column.index) === 1],
  [0.15, (pair) => Math.max(-MAX_DIGIT_LEAD, Math.min(MAX_DIGIT_LEAD, digitLead(pair)))],
  [0.5, ({ actual }) => means(actual.words, "eitherRole") && means(actual.words, "likelyActual")],
  [0.5, ({ predicted }) => means(predicted.words, "eitherRole") && means(predicted.words, "likelyPredicted")],
  [-2, ({ actual, predicted, values }) => !values.isClose && (actual.isRowNumber || predicted.isRowNumber)],
  // Of several forms of one prediction, the plain one is wanted.
  [-1, ({ predicted }) => means(predicted.words, "transform", "median")],
  [-1.5, ({ actual, predicted }) => means(ownWords(predicted, actual), "side")],
  [0.5, ({ values }) => values.isCentred],
  [-3, isAgainstPlan],
];

export function scorePair(actual: Candidate, predicted: Candidate): Pair {
  const values = tracking(actual.column, predicted.column);
  const valuesAgree = values.isCentred && values.tracks;
  const shared = actual.subject.filter((text) => predicted.subject.includes(text)).length;
  const actualName = nameEvidence("actual", actual, predicted, valuesAgree);
  const predictedName = nameEvidence("predicted", predicted, actual, valuesAgree);
  const isTheirError = (error: Profile) => isErrorOf(error, actual.column, predicted.column);
  // `weighted` needs no role word beside `actual` and `weighted_error`.
  const mayHaveError = predictedName >= NAMED ? actualName >= 0 : actualName >= NAMED && predicted.hasCompanions;
  const evidence = {
    actual,
    predicted,
    actualName,
    predictedName,
    hasErrorColumn: mayHaveError && predicted.errors.some(isTheirError),
    sharesSubject: shared > 0 && shared === Math.min(actual.subject.length, predicted.subject.length),
    hasOwnTopic: ownWords(predicted, actual).some(isTopic),
    values,
    overlap: shared && shared / (actual.subject.length + predicted.subject.length - shared),
  };
  return Object.assign(evidence, { score: tally(RANKING, evidence) });
}
