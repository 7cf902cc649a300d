import { means } from "../../core/names/names";
import { admitModels, isMereEstimate } from "./admission";
import type { Candidate, Fixed, Side } from "./candidates";
import { isConvincing } from "./confidence";
import { NAMED, nameEvidence } from "./name-evidence";
import { scorePair, type Pair } from "./pair-score";

export interface Pairing {
  /** In the order of their prediction columns. Empty when no two columns could pair. */
  pairs: Pair[];
  /** False when the evidence is too weak to go on without asking. */
  isSure: boolean;
}

/** Up to this many columns, every pair is scored. Beyond, the work must grow with the width and not its square. */
const NARROW = 12;
/** How many of a wide table's best-named columns, of each role, are tried against all others. */
const LEADERS = 3;

const best = (pairs: Pair[]) => pairs.reduce<Pair | undefined>((a, b) => (a && a.score >= b.score ? a : b), undefined);

/** Picks the best-scoring pair of columns, the anchor, then every other prediction that belongs with it. */
export function pairColumns(candidates: Candidate[], fixed: Fixed): Pairing {
  const actuals = fixed.actual ? [fixed.actual] : candidates.filter((column) => !fixed.predicted?.includes(column));
  const predictions = fixed.predicted ?? candidates.filter((column) => column !== fixed.actual);
  const readings = scoreReadings(actuals, predictions);
  const anchor = chooseAnchor([...readings.values()].flat());
  if (!anchor) return { pairs: [], isSure: false };

  const others = [...readings]
    .filter(([predicted]) => predicted !== anchor.predicted && predicted !== anchor.actual)
    .map(([predicted, pairs]) => withItsTarget(predicted, pairs, anchor));
  const pairs = fixed.predicted ? [anchor, ...others] : admitModels(anchor, others);
  const leftOut = others.filter(
    (other) => !pairs.some(({ actual, predicted }) => [actual, predicted].includes(other.predicted)),
  );
  const rivals = (readings.get(anchor.predicted) ?? []).filter(
    ({ actual }) => actual !== anchor.actual && !pairs.some(({ predicted }) => predicted === actual),
  );
  return {
    isSure: isConvincing({ anchor, models: pairs, leftOut, rivals, fixed }),
    pairs: pairs.sort((a, b) => a.predicted.column.index - b.predicted.column.index),
  };
}

/** A mere estimate yields to a column that can only be a prediction. */
function chooseAnchor(pairs: Pair[]): Pair | undefined {
  const top = best(pairs);
  if (!top || !isMereEstimate(top)) return top;
  const isFirm = ({ predicted, actualName, predictedName, hasOwnTopic }: Pair) =>
    actualName >= 0 && predictedName > NAMED && !hasOwnTopic && !means(predicted.words, "estimate");
  return best(pairs.filter(isFirm)) ?? top;
}

/** For each possible prediction, its pairs with the columns that it might predict. */
function scoreReadings(actuals: Candidate[], predictions: Candidate[]): Map<Candidate, Pair[]> {
  const [leadingActuals, leadingPredictions] = [leaders("actual", actuals), leaders("predicted", predictions)];
  const bySubject = new Map<string, Candidate[]>();
  const subjectOf = ({ subject }: Candidate) => subject.toSorted().join(" ");
  for (const actual of actuals) {
    const alike = bySubject.get(subjectOf(actual)) ?? [];
    if (alike.length < NARROW) bySubject.set(subjectOf(actual), [...alike, actual]);
  }
  return new Map(
    predictions.map((predicted) => {
      const partners =
        actuals.length <= NARROW || leadingPredictions.includes(predicted)
          ? actuals
          : [...new Set([...leadingActuals, ...(bySubject.get(subjectOf(predicted)) ?? [])])];
      return [
        predicted,
        partners.filter((actual) => actual !== predicted).map((actual) => scorePair(actual, predicted)),
      ];
    }),
  );
}

function leaders(role: Side, columns: Candidate[]): Candidate[] {
  return columns
    .map((column) => ({ column, points: nameEvidence(role, column) }))
    .sort((a, b) => b.points - a.points)
    .slice(0, LEADERS)
    .map(({ column }) => column);
}

/** A target other than the anchor's must be earned by name: values alone would pair each model with its nearest rival. */
function withItsTarget(predicted: Candidate, pairs: Pair[], anchor: Pair): Pair {
  const earnsTarget = ({ actual, actualName, predictedName, sharesSubject }: Pair) => {
    const [weaker, stronger] = [Math.min(actualName, predictedName), Math.max(actualName, predictedName)];
    return actual !== anchor.predicted && weaker >= 0 && (sharesSubject ? stronger : weaker) >= NAMED;
  };
  const withAnchor = pairs.find(({ actual }) => actual === anchor.actual) ?? scorePair(anchor.actual, predicted);
  return best([withAnchor, ...pairs.filter(earnsTarget)]) ?? withAnchor;
}
