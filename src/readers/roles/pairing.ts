import type { Candidate } from "./candidates";
import { means } from "./names";
import { CLEAR_NAME, nameEvidence, scorePair, type Pair } from "./pair-score";
import { isBoundOf, isCopyOf, isErrorOf, isTwinOf } from "./value-evidence";

export interface Pairing {
  /** In the order of their prediction columns. Empty when no two columns could pair. */
  pairs: Pair[];
  /** False when the evidence is too weak to go on without asking. */
  isSure: boolean;
}

/** The lead that a reading needs over its nearest rival. */
const MARGIN = 1.5;
/** A name that says "prediction" on its own, if only by naming a method. */
const NAMED = 2.5;
/** In a wider table, only pairs with a named column are scored. */
const MAX_UNNAMED = 60;

const best = (pairs: Pair[]) => pairs.reduce<Pair | undefined>((a, b) => (a && a.score >= b.score ? a : b), undefined);

/** Picks the best-scoring pair of columns, then every other prediction that belongs with it. */
export function pairColumns(candidates: Candidate[], fixedActual?: Candidate, fixedPredicted?: Candidate[]): Pairing {
  const scored = scoreAll(candidates, fixedActual, fixedPredicted);
  const anchor = best(scored);
  if (!anchor) return { pairs: [], isSure: false };

  const byPrediction = new Map<Candidate, Pair[]>();
  for (const pair of scored) byPrediction.set(pair.predicted, [...(byPrediction.get(pair.predicted) ?? []), pair]);
  // Another target must be earned by name: values alone would pair each model with its nearest rival.
  const isOwnTarget = (pair: Pair) =>
    pair.actual !== anchor.predicted &&
    pair.actualName >= 0 &&
    pair.predictedName >= 0 &&
    (pair.sharesSubject
      ? Math.max(pair.actualName, pair.predictedName) >= NAMED
      : Math.min(pair.actualName, pair.predictedName) >= NAMED);
  const options = [...byPrediction.values()].flatMap(
    (pairs) => best(pairs.filter((pair) => pair.actual === anchor.actual || isOwnTarget(pair))) ?? [],
  );

  const pairs = fixedPredicted ? options : admit(anchor, options);
  const hasRival = (pair: Pair) =>
    (byPrediction.get(pair.predicted) ?? []).some(
      (rival) =>
        rival.actual !== pair.actual &&
        rival.score > pair.score - MARGIN &&
        rival.actualName >= pair.actualName - 1 &&
        !pairs.some(({ predicted }) => predicted === rival.actual) &&
        !isCopyOf(rival.actual.column, pair.actual.column),
    );
  const isFixed = { actual: fixedActual !== undefined, predicted: fixedPredicted !== undefined };
  const isSure =
    (isFixed.actual && isFixed.predicted) || (isConvincing(anchor, pairs, options, isFixed) && !hasRival(anchor));
  return { pairs: pairs.sort((a, b) => a.predicted.column.index - b.predicted.column.index), isSure };
}

function scoreAll(candidates: Candidate[], fixedActual?: Candidate, fixedPredicted?: Candidate[]): Pair[] {
  const actuals = fixedActual ? [fixedActual] : candidates.filter((candidate) => !fixedPredicted?.includes(candidate));
  const mostNamed = (role: "actual" | "predicted", among: Candidate[]) => {
    const named = among.filter((candidate) => nameEvidence(role, candidate) > 0);
    return new Set(
      among.length <= MAX_UNNAMED && candidates.length <= MAX_UNNAMED
        ? among
        : named.slice(0, 20_000 / candidates.length + 20),
    );
  };
  const predictions = fixedPredicted ?? candidates;
  const namedActuals = fixedActual ? new Set(actuals) : mostNamed("actual", actuals);
  const namedPredictions = fixedPredicted ? new Set(predictions) : mostNamed("predicted", predictions);
  return predictions.flatMap((predicted) =>
    (namedPredictions.has(predicted) ? actuals : [...namedActuals])
      .filter((actual) => actual !== predicted)
      .map((actual) => scorePair(actual, predicted)),
  );
}

/** Whether a column with no telling name behaves like a model of the target. */
function looksLikeModel({ predictedName, values, predicted, actual }: Pair): boolean {
  return predictedName >= 0 && values.onScale && !predicted.isRowNumber && !isCopyOf(predicted.column, actual.column);
}

/** Columns that are neither the target, a model, nor about one: their presence means that features are around. */
function ordinaryFeatures(options: Pair[], pairs: Pair[]): Pair[] {
  return options.filter(
    (pair) => pair.predictedName >= 0 && !pair.values.onScale && !pair.predicted.isRowNumber && !pairs.includes(pair),
  );
}

function admit(anchor: Pair, options: Pair[]): Pair[] {
  const named = options.filter(({ predictedName }) => predictedName >= NAMED);
  const hasClearPrediction = named.some(({ predictedName }) => predictedName >= CLEAR_NAME);
  const hasFeatures = ordinaryFeatures(options, named).length > 0;
  const admitted = [anchor];

  for (const pair of options.toSorted((a, b) => b.score - a.score)) {
    const { actual, predicted, values } = pair;
    const isTaken = admitted.some(
      (other) => other.predicted === predicted || other.actual === predicted || other.predicted === actual,
    );
    if (isTaken || values.rows === 0) continue;
    const siblings = admitted.filter((other) => other.actual === actual);
    const isNamed = pair.predictedName >= NAMED;

    if (siblings.length === 0) {
      if (!admitted.some((other) => isTwinOf(actual.column, other.actual.column))) admitted.push(pair);
    } else if (isNamed) {
      // Off the target's scale, `prediction_time` and `pred_log` are no models; `pred_b` beside `pred_a` is a bad one.
      const isLikeSibling = siblings.some(
        (other) => other.predicted.words.length === predicted.words.length && !means(predicted.words, "transform"),
      );
      const isClear = pair.predictedName >= CLEAR_NAME || !hasClearPrediction;
      const mayBeBad = !siblings.some((other) => other.values.onScale) || (isLikeSibling && isClear);
      const isWorthless = !isClear && !means(predicted.words, "method") && values.concordance < 0.2;
      if (predicted.convention || (values.onScale ? !isWorthless : mayBeBad && isClear)) admitted.push(pair);
    } else if (!hasClearPrediction && looksLikeModel(pair) && !(means(predicted.words, "median") && named.length > 0)) {
      const isAboutSibling = siblings.some(
        (other) =>
          isErrorOf(predicted.column, actual.column, other.predicted.column) ||
          (isBoundOf(predicted.column, other.predicted.column) && !predicted.hasCompanions),
      );
      const tracksWell =
        values.concordance >= Math.min(0.5, 0.8 * anchor.values.concordance) && values.concordance > 0.15;
      if (!isAboutSibling && (!hasFeatures || tracksWell || predicted.hasCompanions)) admitted.push(pair);
    }
  }
  return admitted;
}

function isConvincing(
  anchor: Pair,
  pairs: Pair[],
  options: Pair[],
  isFixed: { actual: boolean; predicted: boolean },
): boolean {
  const { values, sharesSubject } = anchor;
  const actualName = isFixed.actual ? CLEAR_NAME : anchor.actualName;
  const predictedName = isFixed.predicted ? CLEAR_NAME : anchor.predictedName;
  if (actualName < 0 || predictedName < 0) return false;
  if (Math.min(actualName, predictedName) >= 1 && actualName + predictedName >= 5)
    return values.onScale || actualName + predictedName >= 6.5 || values.correlation > 0.5;

  const [alone, tracks] = [
    options.every((pair) => pair === anchor || pair.predictedName < 0 || pair.predicted.isRowNumber),
    values.concordance >= 0.3,
  ];
  // Only the prediction is named: the actual column is the one that it tracks.
  if (predictedName >= NAMED) {
    if (sharesSubject) return predictedName >= CLEAR_NAME || values.onScale;
    return values.onScale && !anchor.actual.isRowNumber
      ? tracks || (alone && predictedName >= CLEAR_NAME)
      : values.concordance > 0.8;
  }
  if (actualName < NAMED) return false;
  // Only the actual column is named. `y` and `target` also head tables of plain features, so they need more.
  if (sharesSubject && actualName >= CLEAR_NAME) return values.onScale || values.correlation > 0.5;
  const isAllModels = ordinaryFeatures(options, pairs).length === 0;
  if (!looksLikeModel(anchor)) return false;
  if (anchor.predicted.hasCompanions) return true;
  return actualName >= CLEAR_NAME ? isAllModels || values.concordance >= 0.6 : isAllModels && values.concordance >= 0.6;
}
