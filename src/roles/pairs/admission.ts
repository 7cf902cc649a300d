import { isPercentile, means } from "../../core/names/names";
import type { Candidate } from "./candidates";
import { CLEAR_NAME, NAMED, ownWords } from "./name-evidence";
import { isAgainstPlan, tally, type Clue, type Pair } from "./pair-score";
import { isBoundOf, isCopyOf, isErrorOf, isTwinOf, ROWS_TO_CONFIRM, ROWS_TO_PROVE, sideOf } from "./value-evidence";

/** A column that may be one more model, and what is known of the table around it. */
interface PossibleModel extends Pair {
  /** The models of the same target that are in already. */
  siblings: Pair[];
  /** Every column that may be one more model. */
  others: Pair[];
  /** Whether the table has ordinary features, so that one more unnamed column may well be another. */
  hasFeatures: boolean;
  /** Whether nothing but possible models stands between this column and the anchor's prediction. */
  standsAmongModels: boolean;
}

const ADMITTED = 2.5;
/** Comparing values with the best few models is enough, and keeps a table of many models quick. */
const MAX_SIBLINGS = 4;

const isEitherRole = ({ predicted, predictedName }: Pair) =>
  predictedName === NAMED && means(predicted.words, "eitherRole");
const isUnnamed = (pair: Pair) => pair.predictedName < NAMED || isEitherRole(pair);
const isClear = ({ predictedName }: Pair) => predictedName >= CLEAR_NAME;

const AS_MODEL: Clue<PossibleModel>[] = [
  [1, ({ predictedName }) => predictedName],
  [-NAMED, isEitherRole],
  [1.5, ({ values }) => values.onScale],
  [-2, ({ values }) => !values.onScale],
  [1, ({ values }) => values.tracks],
  [1.5, ({ predicted }) => predicted.hasCompanions],
  // Nobody works out the error of a feature, so this outweighs every doubt about a name.
  [12, ({ hasErrorColumn }) => hasErrorColumn],
  [2, (pair) => pair.siblings.some((sibling) => isNamedAlike(pair, sibling))],
  [1, ({ hasFeatures }) => !hasFeatures],
  [-1, (pair) => pair.hasFeatures && isUnnamed(pair)],
  [1, (pair) => pair.hasFeatures && pair.standsAmongModels],
  // Whoever calls one column a prediction would have said so of another.
  [-3, (pair) => isUnnamed(pair) && pair.siblings.some(isClear)],
  // `tree_cover` and `EstimatedSalary` are features, and `pred_volume` beside `pred_price` has lost its target.
  [-3.5, ({ hasOwnTopic, hasFeatures, values }) => hasOwnTopic && !values.tracks && (hasFeatures || !values.onScale)],
  [-4, ({ predicted, values }) => !values.onScale && means(predicted.words, "transform", "cost", "bookkeeping")],
];

/** These cost more to look at, so only a column that would otherwise be admitted is. */
const AS_BYPRODUCT: ((pair: PossibleModel, sibling: Pair) => boolean)[] = [
  (pair) => isUnnamed(pair) && pair.predicted.isRowNumber && !pair.hasErrorColumn,
  (pair) => isUnnamed(pair) && isCopyOf(pair.predicted.column, pair.actual.column),
  (pair, sibling) => mayBeError(pair) && isErrorOf(pair.predicted.column, pair.actual.column, sibling.predicted.column),
  isBound,
  isMedianOf,
];

/** `pred_b` beside `pred_a`, and `LSTM` beside `ARIMA`, are models however bad they are. */
function isNamedAlike({ predicted, hasOwnTopic, values }: Pair, { predicted: other }: Pair): boolean {
  if (!hasOwnTopic && [predicted, other].every(({ words }) => means(words, "method"))) return true;
  const shared = predicted.words.filter((word) => other.words.some(({ text }) => text === word.text));
  const isSameShape = values.onScale || predicted.words.length === other.words.length;
  return isSameShape && means(shared, "predicted", "likelyPredicted");
}

/** A named column is a bound only when a side or a level sets it apart, as in `pred_low` and `pred_95`. */
function isBound(pair: PossibleModel, { predicted: model }: Pair): boolean {
  const { column, words, hasCompanions } = pair.predicted;
  if (means(words, "median")) return false;
  if (isUnnamed(pair)) return !hasCompanions && isUnnamedBound(pair, model);
  const own = ownWords(pair.predicted, model);
  return (means(own, "side") || own.some(isPercentile)) && isBoundOf(column, model.column, ROWS_TO_CONFIRM);
}

/** Bounds come in pairs. Alone on its side, a column that follows the target is a biased model. */
function isUnnamedBound({ predicted, values, others }: PossibleModel, model: Candidate): boolean {
  const side = ({ column }: Candidate) => sideOf(column, model.column, ROWS_TO_PROVE);
  const own = side(predicted);
  const isOpposite = (other: Pair) => isUnnamed(other) && other.values.correlates && side(other.predicted) === -own;
  return own !== 0 && (!values.correlates || others.some(isOpposite));
}

/** A named column may be an error only when it names both roles, as `actual - predicted` does. */
function mayBeError(pair: Pair): boolean {
  return isUnnamed(pair) || means(pair.predicted.words, "actual", "likelyActual");
}

/** A median is a model of its own when it names a method, or stands among methods with no other quantile. */
function isMedianOf({ predicted, others }: PossibleModel, { predicted: model }: Pair): boolean {
  if (!means(predicted.words, "median") || means(ownWords(predicted, model), "method", "likelyPredicted")) return false;
  const isAlone = predicted.words.length === 1 && !others.some((other) => means(other.predicted.words, "derived"));
  return !(isAlone && means(model.words, "method"));
}

/** A column off the target's scale that is neither named as a prediction nor about one. */
export function isFeature({ predicted, predictedName, values, hasOwnTopic }: Pair): boolean {
  if (means(predicted.words, "feature")) return predictedName < 0;
  const isOrdinary = predictedName >= 0 && (predictedName < NAMED || hasOwnTopic);
  return isOrdinary && !values.onScale && !predicted.isRowNumber && values.rows > 0;
}

function isModel(possible: PossibleModel): boolean {
  const { predicted, predictedName, siblings } = possible;
  if (predicted.convention === "predicted") return true;
  return (
    predictedName >= 0 &&
    tally(AS_MODEL, possible) >= ADMITTED &&
    !siblings.some((sibling) => AS_BYPRODUCT.some((holds) => holds(possible, sibling)))
  );
}

/** `population` and `population_estimate` may both be features. */
export function isMereEstimate({ actualName, predicted }: Pair): boolean {
  return actualName < NAMED && means(predicted.words, "estimate");
}

/** `naive_error` is no target for `forecast_error`, as `loss` and `true_loss` are for `predicted_loss`. */
function isPairOfErrors({ actual, predicted, actualName }: Pair): boolean {
  return actualName < NAMED && means(actual.words, "derived") && ownWords(actual, predicted).length > 0;
}

/** A second target counts unless it is the first again, in other units or as a logarithm. */
function isNewTarget(pair: Pair, admitted: Pair[]): boolean {
  const { actual, actualName, predictedName, values } = pair;
  if (isMereEstimate(pair) && !means(admitted[0].predicted.words, "estimate")) return false;
  if (isAgainstPlan(pair) || isPairOfErrors(pair)) return false;
  const rows = means(actual.words, "transform") ? ROWS_TO_CONFIRM : ROWS_TO_PROVE;
  return (
    (values.onScale || values.correlates || Math.min(actualName, predictedName) >= NAMED) &&
    !admitted.slice(0, MAX_SIBLINGS).some((other) => isTwinOf(actual.column, other.actual.column, rows))
  );
}

/** The anchor, and those of the other columns that are models too. */
export function admitModels(anchor: Pair, others: Pair[]): Pair[] {
  const features = others.filter(isFeature);
  const barriers = [anchor.actual, ...features.map(({ predicted }) => predicted)].map(({ column }) => column.index);
  const start = anchor.predicted.column.index;
  const from = Math.max(-1, ...barriers.filter((index) => index < start));
  const to = Math.min(Infinity, ...barriers.filter((index) => index > start));

  const admitted = [anchor];
  for (const pair of others.toSorted((a, b) => b.score - a.score)) {
    const { actual, predicted } = pair;
    const isTaken = admitted.some((other) => other.actual === predicted || other.predicted === actual);
    if (isTaken || pair.values.rows === 0) continue;
    const siblings = admitted.filter((other) => other.actual === actual).slice(0, MAX_SIBLINGS);
    const possible = {
      ...pair,
      // `Last week` is a lag, but among models it is a baseline, and competes as an unnamed one.
      predictedName: means(predicted.words, "pastValue") ? 0 : pair.predictedName,
      siblings,
      others,
      hasFeatures: features.some((feature) => feature !== pair),
      standsAmongModels: from < predicted.column.index && predicted.column.index < to,
    };
    if (siblings.length > 0 ? isModel(possible) : isNewTarget(pair, admitted)) admitted.push(pair);
  }
  return admitted;
}
