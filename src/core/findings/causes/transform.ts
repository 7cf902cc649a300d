import type { Observations } from "../../data/observations";
import { formatCount } from "../../report/words";
import { median } from "../../statistics/quantiles";
import { absolute, centred, correlation, dot, mean, plus, standardDeviation, tabulate } from "../../statistics/vectors";
import type { Check } from "../check";
import { about } from "../phrases";
import { CAUSE, explainsTheRest, rmseOf, rowsOf, rowsWhere } from "./cause";

interface Transform {
  /** Follows "The predictions are". */
  state: string;
  advice: string;
  undo: (predicted: number) => number;
}

const inverse = (state: string, call: string, undo: Transform["undo"]): Transform => ({
  state,
  advice: `Apply ${call} to the predictions before scoring them.`,
  undo,
});

const ofActual = (scale: string, undo: Transform["undo"]): Transform => ({
  state: `in plain units, and the actual values on ${scale}`,
  advice: "Score against the actual values as they were before that transform.",
  undo,
});

/** A factor of 2 or 3 may be a poor model. These are units. */
const FACTORS = [10, 60, 100, 1e3, 3600, 1e4, 1e5, 1e6, 1e9];

const TRANSFORMS: Transform[] = [
  inverse("on a log scale", "exp(p)", Math.exp),
  inverse("on a log scale", "expm1(p)", Math.expm1),
  inverse("on a base-10 log scale", "10 ** p", (p) => 10 ** p),
  inverse("on a square-root scale", "p ** 2", (p) => p * p),
  ofActual("a log scale", (p) => Math.log(Math.max(p, 1e-9))),
  ofActual("a log scale", (p) => Math.log1p(Math.max(p, 0))),
  ...FACTORS.flatMap((factor) => [
    inverse(`${formatCount(factor)} times too small, as if in other units`, `p * ${factor}`, (p) => p * factor),
    inverse(`${formatCount(factor)} times too large, as if in other units`, `p / ${factor}`, (p) => p / factor),
  ]),
];

/** Undoing a transform must leave at most this share of the usual error. */
const MAX_ERROR_LEFT = 0.5;
/** A transform with nothing to fit may do this much worse than a fitted line, and still be the likelier story. */
const LINE_ALLOWANCE = 1.15;
const MIN_CORRELATION = 0.3;

/** A trimmed mean, as one wild prediction grows without limit under exp(). */
function usualError(actual: Float64Array, predicted: Float64Array): number {
  const sizes = absolute(plus(actual, predicted, -1)).sort();
  return mean(sizes.subarray(0, Math.ceil(0.95 * sizes.length)));
}

/** The even rows are predicted by the straight line that fits the odd ones, and the other way round. */
function heldOutLine(data: Observations): Float64Array {
  const lines = [0, 1].map((parity) => {
    const { actual, predicted, weight } = rowsWhere(data, (i) => i % 2 !== parity);
    const deviations = centred(predicted, weight);
    const slope = dot(deviations, actual, weight) / dot(deviations, deviations, weight);
    return { slope, intercept: mean(actual, weight) - slope * mean(predicted, weight) };
  });
  return tabulate(data.actual.length, (i) => {
    const { slope, intercept } = lines[i % 2];
    return intercept + slope * data.predicted[i];
  });
}

/** A scaler's own figures are not in the table, but the range that it leaves gives it away. */
function scalerOf({ actual, predicted }: Observations): string | undefined {
  const [spread, actualSpread] = [predicted, actual].map(standardDeviation);
  const isElsewhere = Math.abs(mean(actual) - mean(predicted)) > 0.75 * actualSpread;
  const isResized = actualSpread > 3 * spread || spread > 3 * actualSpread;
  if (Math.abs(mean(predicted)) < 0.4 * spread && spread > 0.25 && spread < 1.5)
    return isResized || Math.abs(mean(actual)) > 5 ? "still standardized" : undefined;
  const sorted = predicted.toSorted();
  const [low, high] = [0.01, 0.99].map((share) => sorted[Math.floor(share * predicted.length)]);
  return isElsewhere && isResized && low > -0.25 && high < 1.25 && high > 0.2
    ? "still scaled to lie between 0 and 1"
    : undefined;
}

export const transformNotUndone: Check = {
  ...CAUSE,
  id: "transform-not-undone",
  title: "Transform not undone",
  detect(subject) {
    const data = rowsOf(subject);
    const { actual, predicted } = data;
    const { whole } = subject.context;
    // A model on the wrong scale cannot be much better than the mean.
    if (whole.sse < 0.5 * whole.sst) return undefined;
    const [level, middle] = [mean(actual), median(actual)];
    const line = heldOutLine(data);
    const [before, ofLine] = [predicted, line].map((values) => usualError(actual, values));
    const best = TRANSFORMS.map((transform) => ({ ...transform, repaired: predicted.map(transform.undo) }))
      .filter(({ repaired }) => {
        const isLevel = (ratio: number) => ratio > 0.7 && ratio < 1.4;
        return isLevel(mean(repaired) / level) || isLevel(median(repaired) / middle);
      })
      .map((candidate) => ({ ...candidate, error: usualError(actual, candidate.repaired) }))
      .filter(({ error }) => error < LINE_ALLOWANCE * ofLine)
      .sort((a, b) => a.error - b.error)
      .at(0);
    const scaler = scalerOf(data);
    const found =
      best ??
      (scaler && {
        state: scaler,
        advice: "Pass the predictions through the target scaler's inverse transform before scoring them.",
        repaired: line,
        error: ofLine,
      });
    if (!found || !(found.error < (scaler ? 0.8 : MAX_ERROR_LEFT) * before)) return undefined;
    if (!(Math.max(correlation(actual, predicted), correlation(actual, found.repaired)) > MIN_CORRELATION))
      return undefined;

    const rmse = rmseOf(data, found.repaired);
    const gain =
      rmse < whole.rmse
        ? `would cut RMSE from ${about(whole.rmse)} to about ${about(rmse)}`
        : `mends most rows, but a few wild predictions then make RMSE ${about(rmse)}`;
    return {
      headline: `The predictions are ${found.state}.`,
      text: `The predictions are ${found.state}. Their median is ${about(median(predicted))}, and that of the actual values ${about(middle)}. Putting them on one scale ${gain}.`,
      advice: found.advice,
      repair: { rmse },
      importance: 9,
      explains: explainsTheRest,
    };
  },
};
