import { stretchesOf } from "../data/positions";
import { median } from "../statistics/quantiles";
import { testMean } from "../statistics/tests";
import { absolute, centred, plus, rootMeanSquare, times } from "../statistics/vectors";
import { Case } from "./case";
import { needsVariation, type Check } from "./check";
import { isZeroHeavy } from "./dominant-outliers";
import { about } from "./phrases";
import { MIN_SHARE } from "./thresholds";

/** Predictions that explain less than this share of the variation, at any offset and scale, hardly correlate. */
const WEAK_CORRELATION = 0.1;
/** Errors under this share of the target's variation are too good to be true. */
const PERFECT_RATIO = 0.005;

const needsWindows = (least: number) => (subject: Case) =>
  needsVariation(subject) ?? ((subject.dependence?.windows ?? least) < least ? "more forecast windows" : undefined);

export const constantPrediction: Check = {
  id: "constant-prediction",
  title: "Constant prediction",
  plot: "fit",
  minRows: 3,
  kind: "cause",
  isRule: true,
  // Many sound methods forecast one value for a whole window.
  needs: needsWindows(2),
  detect({ summary }) {
    // Tiny predictions that follow the actual values are on the wrong scale, which is another fault.
    const isNearly = summary.predictedSquares < 1e-6 * summary.sst && !(Math.abs(summary.correlation) > 0.5);
    if (!summary.predictedIsConstant && !isNearly) return undefined;
    const [value, spread] = [summary.data.predicted[0], summary.actualSd];
    return {
      text: `Every prediction is ${summary.predictedIsConstant ? "" : "about "}${about(value)}, while the actual values have a standard deviation of ${about(spread)}.`,
      advice:
        "Check that the model was trained, that the features reach it, and that regularization has not removed them all.",
      importance: 4,
      explains: (id) => id !== "bias",
    };
  },
};

export const worseThanMean: Check = {
  id: "worse-than-mean",
  title: "No better than the mean",
  plot: "fit",
  minRows: 4,
  // The mean of a few windows is known only with hindsight.
  needs: needsWindows(8),
  detect(subject) {
    const { summary, sample, dependence, context } = subject;
    const { actual, predicted, weight } = sample.data;
    const r2 = 1 - summary.sse / summary.sst;
    if (r2 >= MIN_SHARE / 4) return undefined;
    const [errors, deviations] = [plus(actual, predicted, -1), centred(actual, weight)];
    const isEvident = (values: Float64Array) => {
      const { t, p } = testMean(values, dependence, weight);
      return t > 0 && p / 2 < context.alpha;
    };
    // The evidence must rule out any gain worth having; and a slight gain that is real is not "no better".
    const gainIsRuledOut =
      isEvident(plus(times(errors, errors), times(deviations, deviations), MIN_SHARE - 1)) ||
      (r2 < 0 && isEvident(plus(absolute(errors), absolute(deviations), -1)));
    if (!gainIsRuledOut) return undefined;
    const isCorrelated = isEvident(times(deviations, centred(predicted, weight)));
    if (r2 > 0 && isCorrelated) return undefined;

    // Even the true mean of claims correlates only weakly with them.
    const isFollowed = isCorrelated && isZeroHeavy(summary);
    const isUnrelated = !(summary.correlation > Math.sqrt(WEAK_CORRELATION)) && !isFollowed;
    const isReversed = summary.correlation < -Math.sqrt(WEAK_CORRELATION);
    const rmses = `its RMSE is ${about(summary.actualSd)}, against the model's ${about(summary.rmse)}`;
    const relation = isReversed ? "run against" : "hardly correlate with";
    const cause =
      isUnrelated && !summary.predictedIsConstant
        ? ` The predictions ${relation} the actual values (r = ${summary.correlation.toFixed(2)}).`
        : "";
    return {
      text: `Always predicting the mean does ${r2 < -MIN_SHARE ? "better" : "as well"}: ${rmses}.${cause}`,
      advice: isUnrelated
        ? "Check that predictions and actual values are in the same row order, and that the features carry a signal."
        : "The predictions do follow the actual values, so mend their offset or scale first.",
      importance: isUnrelated ? 3 : MIN_SHARE / 2,
      explains: (id) => isUnrelated && !["bias", "overfit-gap", "outlier-dominated", "interval-coverage"].includes(id),
    };
  },
};

export const suspiciouslyPerfect: Check = {
  id: "suspiciously-perfect",
  title: "Suspiciously perfect",
  plot: "fit",
  minRows: 8,
  kind: "cause",
  isRule: true,
  needs: needsVariation,
  detect({ summary, sample, rows }) {
    if (summary.sse > PERFECT_RATIO ** 2 * summary.sst) return undefined;
    // Series of different sizes, a trend or a few huge values make any errors look small, so ordinary moves must dwarf them too.
    const { actual, predicted, previous } = sample.data;
    const ratios = stretchesOf(sample.stretch, rows).map(({ from, to }) => {
      const values = actual.subarray(from, to);
      const center = median(values);
      const moves = previous
        ? plus(values, previous.subarray(from, to), -1).filter(Number.isFinite)
        : values.map((value) => value - center);
      const errors = plus(values, predicted.subarray(from, to), -1);
      return median(absolute(errors)) / (median(absolute(moves)) || rootMeanSquare(moves)) || 0;
    });
    if (median(ratios) > 4 * PERFECT_RATIO) return undefined;
    const spread = about(summary.actualSd);
    return {
      text:
        summary.sse === 0
          ? "The predictions equal the actual values, so the target has probably leaked into them."
          : `RMSE is ${about(summary.rmse)} on a target with a standard deviation of ${spread}: so close that the target has probably leaked.`,
      advice: "Look for a feature made from the target, and check that these rows were held out of training.",
      importance: 5,
      explains: (id) => id !== "outlier-dominated",
    };
  },
};
