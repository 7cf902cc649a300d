import { means } from "../../core/names/names";
import { isFeature } from "./admission";
import type { Fixed } from "./candidates";
import { CLEAR_NAME, NAMED } from "./name-evidence";
import { digitLead, isAgainstPlan, tally, type Clue, type Pair } from "./pair-score";
import { isCopyOf } from "./value-evidence";

export interface Reading {
  anchor: Pair;
  /** Every pair that would be reported. */
  models: Pair[];
  /** The columns that got no role, each scored as a prediction. */
  leftOut: Pair[];
  /** The anchor's prediction, with each other column that might be its target. */
  rivals: Pair[];
  fixed: Fixed;
}

interface Case extends Pair {
  /** How many ordinary features the table has. */
  features: number;
  /** Whether the prediction is recognised by its values alone. */
  isPredictionUnnamed: boolean;
  /** The same of the actual column. */
  isActualUnnamed: boolean;
}

/** What `y` and `prediction` are worth together. Weaker names need the values to make up the difference. */
const SURE = NAMED + CLEAR_NAME;
/** The lead in score that the actual column needs over a rival. */
const MARGIN = 1.5;
/** A rival whose name is weaker by more than this is none, whatever its values. */
const NAME_LEAD = 1;
const MORE_DIGITS = 2;

const CONVICTION: Clue<Case>[] = [
  [1, ({ actualName, predictedName }) => actualName + predictedName],
  [1.5, ({ sharesSubject, hasOwnTopic }) => sharesSubject && !hasOwnTopic],
  [1, ({ values }) => values.onScale],
  [1, ({ values }) => values.isCentred],
  [0.5, ({ values }) => values.tracks],
  [1, ({ values }) => values.isClose],
  [-0.5, ({ values }) => !values.onScale && !values.correlates],
  [1.5, ({ predicted, values }) => predicted.hasCompanions && values.onScale],
  [1, (pair) => pair.values.isClose && digitLead(pair) >= MORE_DIGITS],
  [1, ({ features }) => features === 0],
  [3, ({ hasErrorColumn }) => hasErrorColumn],
  // A training set has features that track its target too.
  [-1, ({ isPredictionUnnamed, features }) => isPredictionUnnamed && features > 0],
  [-2.5, ({ isPredictionUnnamed, features }) => isPredictionUnnamed && features > 1],
  // Beside a prediction with no target, some feature is often on its scale by chance.
  [-1, ({ isActualUnnamed, features, values }) => isActualUnnamed && features > 0 && !values.tracks],
  [-0.5, ({ isActualUnnamed, hasOwnTopic }) => isActualUnnamed && hasOwnTopic],
  // A column with bounds of its own is likelier another model, or a part of one.
  [-2, ({ isActualUnnamed, actual }) => isActualUnnamed && actual.hasCompanions],
  [-3, isAboutSomethingElse],
  [-2, ({ actual, actualName, values }) => actual.isRowNumber && actualName < NAMED && !values.isClose],
];

/** `tree_count` in a training set: a role word, but also another topic, and values that do not follow the target. */
function isAboutSomethingElse({ hasOwnTopic, isPredictionUnnamed, features, values }: Case): boolean {
  return (
    hasOwnTopic && !values.tracks && !values.correlates && (features > 0 || isPredictionUnnamed || !values.onScale)
  );
}

function hasRival({ anchor, rivals }: Reading): boolean {
  return rivals.some(
    (rival) =>
      rival.score > anchor.score - MARGIN &&
      rival.actualName >= anchor.actualName - NAME_LEAD &&
      !isCopyOf(rival.actual.column, anchor.actual.column),
  );
}

/** A prediction known only by its values is in doubt when the target's own past follows it better. */
function isOutdone({ anchor, leftOut }: Reading): boolean {
  return leftOut.some(
    ({ actual, predicted, values }) =>
      actual === anchor.actual &&
      means(predicted.words, "history") &&
      values.isClose &&
      values.concordance > anchor.values.concordance,
  );
}

/** Whether the reading is safe to report without asking. */
export function isConvincing(reading: Reading): boolean {
  const { anchor, fixed } = reading;
  if (fixed.actual && fixed.predicted) return true;
  const actualName = fixed.actual ? CLEAR_NAME : anchor.actualName;
  const predictedName = fixed.predicted ? CLEAR_NAME : anchor.predictedName;
  if (Math.min(actualName, predictedName) < 0 || Math.max(actualName, predictedName) < NAMED) return false;

  if (isAgainstPlan({ ...anchor, actualName })) return false;

  const isVouchedFor =
    (anchor.sharesSubject && !anchor.hasOwnTopic) || (actualName >= CLEAR_NAME && anchor.predicted.hasCompanions);
  const conviction = tally(CONVICTION, {
    ...anchor,
    actualName,
    predictedName,
    features: countFeatures(reading, actualName < CLEAR_NAME && predictedName < NAMED),
    isPredictionUnnamed: predictedName < NAMED && !isVouchedFor,
    isActualUnnamed: actualName === 0 && !anchor.sharesSubject,
  });
  return conviction >= SURE && !hasRival(reading) && !(predictedName < NAMED && isOutdone(reading));
}

/** `y` and `target` also head training sets, whose standardised features would pass for bad models. */
function countFeatures({ models, leftOut }: Reading, mayBeTrainingSet: boolean): number {
  const strays = models.filter((pair) => mayBeTrainingSet && pair.predictedName < NAMED && !pair.values.tracks);
  return strays.length + leftOut.filter((pair) => isFeature(pair) || isPassedOver(pair)).length;
}

/** On the target's scale and not about a prediction, yet no model. */
function isPassedOver({ predictedName, predicted, values }: Pair): boolean {
  return predictedName === 0 && values.onScale && !predicted.isRowNumber;
}
