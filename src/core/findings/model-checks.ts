import { BAND_METRICS } from "../metrics/further";
import { findMetric } from "../metrics/registry";
import type { Summary } from "../metrics/summary";
import { bandSums } from "../metrics/sums";
import { uncertaintyOf } from "../metrics/uncertainty";
import { stretchesOf } from "../data/observations";
import { testMean } from "../data/dependence";
import { normalTwoTailed, tTwoTailed } from "../statistics/distributions";
import { median } from "../statistics/quantiles";
import { centred, plus, rootMeanSquare, sizes, tabulate, times } from "../statistics/vectors";
import { about, MIN_SHARE, needsVariation, percent, type Check } from "./check";

/** Predictions that explain less than this share of the variation, at any offset and scale, hardly correlate. */
const WEAK_CORRELATION = 0.1;
/** Errors under this share of the target's variation are too good to be true. */
const PERFECT_RATIO = 0.005;
const OVERFIT_RATIO = 1.25;
const ADJUSTMENT_GAP = 0.05;
const COVERAGE_ODDS = 1.4;
const COVERAGE_GAP = 0.02;

export const constantPrediction: Check = {
  id: "constant-prediction",
  title: "Constant prediction",
  plot: "fit",
  minRows: 3,
  isRule: true,
  needs: needsVariation,
  detect({ summary }) {
    // Tiny predictions that follow the actual values are on the wrong scale, which is another fault.
    const isNearly = summary.predictedSquares < 1e-6 * summary.sst && !(Math.abs(summary.correlation) > 0.5);
    if (!summary.predictedIsConstant && !isNearly) return undefined;
    const [value, spread] = [summary.data.predicted[0], Math.sqrt(summary.sst / summary.weight)];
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
  needs: needsVariation,
  detect(subject) {
    const { summary, sample, dependence, circumstances } = subject;
    const { actual, predicted, weight } = sample.data;
    const r2 = 1 - summary.sse / summary.sst;
    if (r2 >= MIN_SHARE / 4) return undefined;
    const [errors, deviations] = [plus(actual, predicted, -1), centred(actual, weight)];
    const isEvident = (values: Float64Array) => {
      const { t, p } = testMean(values, dependence, weight);
      return t > 0 && p / 2 < circumstances.alpha;
    };
    // The evidence must rule out any gain worth having; and a slight gain that is real is not "no better".
    const gainIsRuledOut =
      isEvident(plus(times(errors, errors), times(deviations, deviations), MIN_SHARE - 1)) ||
      (r2 < 0 && isEvident(plus(sizes(errors), sizes(deviations), -1)));
    if (!gainIsRuledOut || (r2 > 0 && isEvident(times(deviations, centred(predicted, weight))))) return undefined;

    const isUnrelated = !(summary.correlation > Math.sqrt(WEAK_CORRELATION));
    const isReversed = summary.correlation < -Math.sqrt(WEAK_CORRELATION);
    const rmses = `its RMSE is ${about(Math.sqrt(summary.sst / summary.weight))}, against the model's ${about(summary.rmse)}`;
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
  isRule: true,
  needs: needsVariation,
  detect({ summary, sample, rows }) {
    if (summary.sse > PERFECT_RATIO ** 2 * summary.sst) return undefined;
    // Series of different sizes, a trend or a few huge values make any errors look small, so ordinary moves must dwarf them too.
    const { actual, predicted, order } = sample.data;
    const ratios = stretchesOf(sample.stretch, rows).map(({ from, to }) => {
      const values = actual.subarray(from, to);
      const center = median(values);
      const moves = order
        ? tabulate(to - from - 1, (at) => values[at + 1] - values[at])
        : values.map((value) => value - center);
      const errors = plus(values, predicted.subarray(from, to), -1);
      return median(sizes(errors)) / (median(sizes(moves)) || rootMeanSquare(moves)) || 0;
    });
    if (median(ratios) > 4 * PERFECT_RATIO) return undefined;
    const spread = about(Math.sqrt(summary.sst / summary.weight));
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

function trainGap(test: Summary, train: Summary, alpha: number): string | undefined {
  const mae = ({ sums, weight }: Summary) => sums.absoluteError / weight;
  const [ofTest, ofTrain] = [test, train].map((summary) => uncertaintyOf(summary, mae));
  if (!ofTest || test.rmse < OVERFIT_RATIO * train.rmse) return undefined;
  // Were the errors alike, the test rows' mean would vary as the training rows say: a few lucky rows cannot shrink that.
  const alike = (ofTrain?.standardError ?? 0) * Math.sqrt(train.rows / test.rows);
  const standardError = Math.hypot(
    Math.max(ofTest.standardError * Math.sqrt(mae(train) / mae(test)), alike),
    ofTrain?.standardError ?? 0,
  );
  const t = (mae(test) - mae(train)) / standardError;
  if (!(t > 0 && tTwoTailed(t, test.rows - 1) / 2 < alpha)) return undefined;
  return `The model does much worse on held-out rows than on its training rows: RMSE ${about(test.rmse)} against ${about(train.rmse)}.`;
}

function adjustmentGap(summary: Summary): string | undefined {
  const [r2, adjusted] = ["r2", "adj_r2"].map((id) => findMetric(id).compute(summary));
  if (typeof r2 !== "number" || typeof adjusted !== "number" || r2 <= 0 || r2 - adjusted <= ADJUSTMENT_GAP)
    return undefined;
  return `With ${summary.options.predictors} predictors on ${summary.rows} rows, R² of ${about(r2)} falls to ${about(adjusted)} when adjusted: much of the fit may be chance.`;
}

export const overfitGap: Check = {
  id: "overfit-gap",
  title: "Overfitting",
  plot: "metrics",
  minRows: 3,
  needs: ({ circumstances: { train, whole, isHeldOut } }) =>
    train || (whole.options.predictors !== undefined && !isHeldOut)
      ? undefined
      : isHeldOut
        ? "training rows"
        : "training rows, or the number of predictors",
  detect({ circumstances: { train, whole, isHeldOut, alpha } }) {
    const gap = train && trainGap(whole, train, alpha);
    const text = gap ?? (train ? adjustmentGap(train) : isHeldOut ? undefined : adjustmentGap(whole));
    const advice = "Use fewer features, more regularization or more rows, and judge the model on held-out rows only.";
    return text === undefined
      ? undefined
      : { text, advice, importance: gap && train ? 1 - (train.rmse / whole.rmse) ** 2 : 0.1 };
  },
};

export const intervalCoverage: Check = {
  id: "interval-coverage",
  title: "Interval coverage",
  plot: "timeline",
  minRows: 10,
  needs: ({ circumstances }) =>
    circumstances.bands.some(({ data }) => data.bands?.[0].level)
      ? undefined
      : "prediction intervals of a stated level",
  detect({ circumstances: { bands, alpha } }) {
    const misses = bands.flatMap((summary) => {
      const level = summary.data.bands?.[0].level;
      const coverage = BAND_METRICS[0].compute(summary);
      if (!level || typeof coverage !== "number") return [];
      const { weight, width, crossed } = summary.sum(bandSums);
      const rows = (summary.rows * weight) / summary.weight;
      const found = uncertaintyOf(summary, (part) => part.sum(bandSums).covered / part.sum(bandSums).weight);
      const inflation = Math.max(1, (rows * (found?.standardError ?? 0) ** 2) / (coverage * (1 - coverage)) || 1);
      // The likelihood ratio of a binomial share, which holds better than a z when misses are few.
      const part = (seen: number, stated: number) => (seen > 0 ? seen * Math.log(seen / stated) : 0);
      const p = normalTwoTailed(
        Math.sqrt((2 * rows * (part(coverage, level) + part(1 - coverage, 1 - level))) / inflation),
      );
      const odds = (coverage * (1 - level)) / (level * (1 - coverage));
      const matters = Math.abs(coverage - level) >= COVERAGE_GAP && Math.max(odds, 1 / odds) >= COVERAGE_ODDS;
      return p * bands.length < alpha && matters
        ? [{ level, coverage, width: width / weight, crossed: crossed / weight }]
        : [];
    });
    if (misses.length === 0) return undefined;
    const { level, coverage, width, crossed } = misses.reduce((a, b) =>
      Math.abs(b.coverage - b.level) > Math.abs(a.coverage - a.level) ? b : a,
    );
    const isNarrow = coverage < level;
    const cause =
      crossed > 0
        ? `and in ${percent(crossed)} of rows the lower bound is above the upper`
        : `at an average width of ${about(width)}`;
    return {
      text: `The ${Number((100 * level).toFixed(1))}% intervals hold ${percent(coverage)} of the actual values, ${cause}.`,
      advice:
        crossed > 0
          ? "Sort each row's quantiles, or check how the bounds were saved."
          : `${isNarrow ? "Widen" : "Narrow"} them by calibrating on held-out rows, as conformal prediction does.`,
      importance: Math.abs(coverage - level) / 2,
    };
  },
};
