import { subset } from "../../data/observations";
import { Dependence } from "../../data/dependence";
import { coded, gather } from "../../data/positions";
import { quoted } from "../../report/words";
import type { Feature } from "../../segments/feature";
import { tTwoTailed } from "../../statistics/distributions";
import { testMean } from "../../statistics/tests";
import { centred, plus, rootMeanSquare, sum, tabulate, times } from "../../statistics/vectors";
import type { Case } from "../case";
import { residualSd, type Check } from "../check";
import { about } from "../phrases";
import { winsorized } from "../spread-fit";
import { CAUSE, spreadPositions } from "./cause";

const FOLDS = 5;
/** A bin's mean is shrunk as if it had this many more rows with no error. */
const PRIOR_ROWS = 3;
const MIN_GAIN = 0.03;

/** Some of a case's rows, cut into folds: by group, or into stretches of time of which only earlier ones are learnt from. */
interface Folds {
  positions: Uint32Array;
  of: Float64Array;
  weight?: Float64Array;
  isForward: boolean;
}

function foldsOf({ rows, sample: { data }, time }: Case): Folds {
  const positions = spreadPositions(rows);
  const groups = data.group && coded(gather(data.group, positions)).codes;
  const of = tabulate(positions.length, (at) =>
    time ? Math.min(FOLDS - 1, Math.floor(FOLDS * time[positions[at]])) : (groups?.[at] ?? at) % FOLDS,
  );
  return { positions, of, weight: data.weight && gather(data.weight, positions), isForward: !!time };
}

const isLearntFrom = (other: number, fold: number, { isForward }: Folds) => (isForward ? other < fold : other !== fold);

/** Each row's residual less the mean of its bin in the other folds. Ranges borrow from their neighbours. */
function heldOutResiduals(residuals: Float64Array, feature: Feature, folds: Folds) {
  const { positions, of, weight } = folds;
  const { bins, binCount, isRange } = feature;
  const [totals, weights, counts] = [0, 1, 2].map(() => new Float64Array(FOLDS * binCount));
  residuals.forEach((residual, at) => {
    const cell = of[at] * binCount + bins[positions[at]];
    totals[cell] += residual * (weight?.[at] ?? 1);
    weights[cell] += weight?.[at] ?? 1;
    counts[cell]++;
  });
  // The last bin is of rows with no value, and has no neighbours.
  const reach = isRange && binCount > 8 ? (residuals.length < 500 ? 3 : 1) : 0;
  const effects = tabulate(FOLDS * binCount, (cell) => {
    const [fold, bin] = [Math.floor(cell / binCount), cell % binCount];
    const [first, last] =
      bin === binCount - 1 ? [bin, bin] : [Math.max(0, bin - reach), Math.min(binCount - 2, bin + reach)];
    let [total, weighed, rows] = [0, 0, 0];
    for (let other = 0; other < FOLDS; other++) {
      for (let near = first; near <= last && isLearntFrom(other, fold, folds); near++) {
        const closeness = 1 - Math.abs(near - bin) / (reach + 1);
        total += closeness * totals[other * binCount + near];
        weighed += closeness * weights[other * binCount + near];
        rows += closeness * counts[other * binCount + near];
      }
    }
    return weighed && ((total / weighed) * rows) / (rows + PRIOR_ROWS);
  });
  return residuals.map((residual, at) => residual - effects[of[at] * binCount + bins[positions[at]]]);
}

/** The same with the predictions rescaled too, since a model leans on stand-ins for a column that it lacks. */
function afterRepair(residuals: Float64Array, level: Float64Array, feature: Feature, folds: Folds): Float64Array {
  const [left, levelLeft] = [residuals, level].map((values) => heldOutResiduals(values, feature, folds));
  const [products, squares] = [new Float64Array(FOLDS), new Float64Array(FOLDS)];
  left.forEach((residual, at) => {
    const weighed = levelLeft[at] * (folds.weight?.[at] ?? 1);
    products[folds.of[at]] += weighed * residual;
    squares[folds.of[at]] += weighed * levelLeft[at];
  });
  const slopes = tabulate(FOLDS, (fold) => {
    const learnt = (totals: Float64Array) => sum(totals.filter((_, other) => isLearntFrom(other, fold, folds)));
    return learnt(products) / learnt(squares) || 0;
  });
  return left.map((residual, at) => residual - slopes[folds.of[at]] * levelLeft[at]);
}

export const missedFeature: Check = {
  ...CAUSE,
  id: "missed-feature",
  title: "Missed feature",
  plot: "segments",
  minRows: 60,
  seesOutliers: false,
  errorSize: residualSd,
  // A forecast's errors are not known until a horizon later, and series differ by nature.
  appliesTo: ({ features, sample: { data } }) => features.length > 0 && !data.horizon && !data.series,
  detect(subject) {
    const folds = foldsOf(subject);
    const { positions, weight } = folds;
    // What the predictions themselves explain, every column that they follow would seem to.
    const [raw, unexplained] = [subject.residuals, subject.mean.residuals].map((values) => gather(values, positions));
    const level = centred(gather(subject.sample.data.predicted, positions), weight);
    const [{ feature, left }] = subject.features
      .map((one) => ({ feature: one, left: afterRepair(unexplained, level, one, folds) }))
      .map((one) => ({ ...one, size: rootMeanSquare(one.left, weight) }))
      .sort((a, b) => a.size - b.size);
    const gainOver = (before: Float64Array, after: Float64Array) =>
      1 - rootMeanSquare(after, weight) / rootMeanSquare(before, weight);
    const gain = gainOver(raw, afterRepair(raw, level, feature, folds));
    if (!(gainOver(unexplained, left) >= MIN_GAIN && gain >= MIN_GAIN)) return undefined;
    const dependence = Dependence.of(subset(subject.sample.data, positions));
    // Whether the held-out corrections follow the errors at all. Two rows that each correct the other count twice.
    const products = times(winsorized(unexplained), winsorized(plus(unexplained, left, -1)));
    const { t, df } = testMean(products, dependence, weight);
    const p = tTwoTailed(folds.isForward ? t : t / Math.SQRT2, df) / 2;
    if (!(t > 0 && p * subject.features.length < 0.05)) return undefined;

    const { rmse } = subject.summary;
    const segment = subject.segments.at(0);
    const isItsSegment = segment?.filter.some(({ column }) => column === feature.name) ?? false;
    // A pair of columns that explains much more is the better description.
    if (isItsSegment && segment && segment.filter.length > 1 && segment.share > 1.5 * (1 - (1 - gain) ** 2))
      return undefined;
    const heldOut = folds.isForward ? "later rows" : subject.sample.data.group ? "other groups" : "held-out rows";
    return {
      text: `${quoted(feature.name)} still predicts the errors. Correcting by it cuts RMSE from ${about(rmse)} to about ${about(rmse * (1 - gain))}, on ${heldOut}.`,
      advice: `Give the model ${quoted(feature.name)} if it is known at prediction time. If the model has it already, let its effect be non-linear.`,
      columns: [feature.name],
      repair: { rmse: rmse * (1 - gain) },
      importance: 1.3,
      explains: (id) => id === "weak-segment" && isItsSegment,
      segments: isItsSegment ? subject.segments : undefined,
    };
  },
};
