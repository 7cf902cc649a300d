import type { Observations } from "../../data/observations";
import { formatNumber } from "../../report/words";
import { correlation, mean, standardDeviation } from "../../statistics/vectors";
import type { Case } from "../case";
import type { Check, Detection } from "../check";
import { about, percent } from "../phrases";
import { CAUSE, explainsTheRest, rmseOf, rowsOf, rowsWhere, tally } from "./cause";

const MIN_TIED_SHARE = 0.03;
const MIN_TIED_ROWS = 5;
/** A pile is this many times as tall as the next, unlike the leaves of a tree or the steps of a scale. */
const PILE_RATIO = 3;
/** With fewer different values, such as five stars or three categories, any may be common. */
const MIN_VALUES = 15;
/** The rows of a mistake must raise RMSE by this factor. */
const MIN_HARM = 1.05;
const MIN_NEGATIVE_SHARE = 0.015;

const shareOf = (part: Observations, data: Observations) => part.actual.length / data.actual.length;

/** The rows that share the one prediction that is far commoner than any other, and the rest. */
function pileIn(data: Observations) {
  const counts = tally(data.predicted);
  if (counts.length < MIN_VALUES) return undefined;
  const [{ value, rows }, next] = counts;
  const least = Math.max(MIN_TIED_ROWS, MIN_TIED_SHARE * data.actual.length);
  if (rows < least || rows < PILE_RATIO * next.rows) return undefined;
  const [inside, outside] = [true, false].map((isIn) => rowsWhere(data, (i) => (data.predicted[i] === value) === isIn));
  return { value, inside, outside };
}

function clipped(subject: Case): Detection | undefined {
  const data = rowsOf(subject);
  const pile = pileIn(data);
  if (!pile) return undefined;
  const { value, inside, outside } = pile;
  const sign = [1, -1].find((side) => outside.predicted.every((other) => side * (value - other) > 0));
  if (!sign) return undefined;
  const beyond = rowsWhere(inside, (i) => sign * (inside.actual[i] - value) > 0);
  const shortfall = sign * (mean(inside.actual) - value);
  // A value filled in at random has no neighbours among the predictions, and rows like all the others.
  const isApart = sign * (mean(inside.actual) - mean(outside.actual)) > 0.5 * standardDeviation(data.actual);
  if (!isApart || shareOf(beyond, inside) < 0.6 || shortfall < 0.4 * rmseOf(inside)) return undefined;
  if (inside.actual.length * shortfall ** 2 < 0.05 * data.actual.length * rmseOf(data) ** 2) return undefined;
  return {
    headline: `The predictions stop at a ${sign > 0 ? "ceiling" : "floor"} of ${about(value)}.`,
    text: `${percent(shareOf(inside, data))} of the predictions are ${about(value)} and none is ${sign > 0 ? "higher" : "lower"}, but the actual values of those rows average ${about(mean(inside.actual))}.`,
    advice:
      "Look for a clip on the predictions or on the training target. A tree model also stops at the range that it was trained on.",
    importance: 7,
  };
}

/** A series has moved on, and the predictions have stayed behind. */
function outgrown(subject: Case): Detection | undefined {
  const { order, series, horizon } = subject.context.whole.data;
  if (!order || series || horizon) return undefined;
  const data = rowsOf(subject);
  for (const sign of [1, -1]) {
    const limit = sign * data.predicted.reduce((most, value) => Math.max(most, sign * value), -Infinity);
    const beyond = rowsWhere(data, (i) => sign * (data.actual[i] - limit) > 0);
    const share = shareOf(beyond, data);
    const squaresShare = share * (rmseOf(beyond) / rmseOf(data)) ** 2;
    const excess = sign * (mean(beyond.actual) - limit);
    const isStuck =
      correlation(beyond.actual, beyond.predicted) < 0.9 &&
      standardDeviation(beyond.predicted) < 0.4 * standardDeviation(beyond.actual) &&
      sign * (limit - mean(beyond.predicted)) < excess;
    // A weak model of a cycle falls short at every peak, early and late alike.
    const lateness = mean(Float64Array.from(beyond.rows ?? [])) / subject.context.whole.sample.data.actual.length;
    const startsWithin = data.actual.slice(0, 3).some((value) => sign * (value - limit) < excess / 2);
    const isLater = startsWithin && lateness > 0.49 + (1 - share) / 4;
    if (!(share >= 0.25 && squaresShare >= 0.8 && isStuck && isLater && standardDeviation(data.predicted) > 0))
      continue;
    return {
      headline: `The predictions stop at about ${about(limit)}, and the series does not.`,
      text: `${percent(share)} of the actual values are ${sign > 0 ? "above the highest" : "below the lowest"} prediction, and those rows hold ${percent(Math.min(1, squaresShare))} of the squared error.`,
      advice:
        "Trees cannot predict outside the range that they were trained on. Predict the change from the last value, or take the trend out first.",
      plot: "timeline",
      importance: 7,
    };
  }
  return undefined;
}

export const cappedPredictions: Check = {
  ...CAUSE,
  id: "capped-predictions",
  title: "Capped predictions",
  detect(subject) {
    const found = clipped(subject) ?? outgrown(subject);
    return found && { ...found, explains: explainsTheRest };
  },
};

export const fallbackValue: Check = {
  ...CAUSE,
  id: "fallback-value",
  title: "Fallback value",
  detect(subject) {
    if (subject.context.whole.data.series) return undefined;
    const data = rowsOf(subject);
    const pile = pileIn(data);
    if (!pile) return undefined;
    const { value, inside, outside } = pile;
    const [own, others] = [rmseOf(inside), rmseOf(outside)];
    if (!(own > 1.5 * others && rmseOf(data) > MIN_HARM * others)) return undefined;
    const share = percent(shareOf(inside, data));
    return {
      headline: `${share} of the predictions are one value, ${about(value)}, as if filled in.`,
      text: `The ${share} of rows that are predicted as ${about(value)} have an RMSE of ${about(own)}, and the others of ${about(others)}.`,
      advice: "Look for a fillna, a failed join, or a default for unseen categories.",
      importance: 6.5,
      explains: explainsTheRest,
    };
  },
};

export const cappedTarget: Check = {
  ...CAUSE,
  id: "capped-target",
  title: "Capped target",
  detect(subject) {
    const { whole } = subject.context;
    if (whole.data.cutoff || whole.data.horizon) return undefined;
    const data = rowsOf(subject);
    const { max } = whole.extent.actual;
    const rows = data.actual.filter((value) => value === max).length;
    if (rows < Math.max(MIN_TIED_ROWS, MIN_TIED_SHARE * data.actual.length)) return undefined;
    const highest = tally(data.actual).sort((a, b) => b.value - a.value);
    const below = highest.slice(1, 6).map((value) => value.rows);
    if (highest.length < MIN_VALUES || rows < PILE_RATIO * Math.max(2, mean(Float64Array.from(below))))
      return undefined;
    const others = rowsWhere(data, (i) => data.actual[i] < max);
    return {
      text: `${percent(rows / data.actual.length)} of the actual values are exactly ${formatNumber(max)} and none is higher, so they probably mean "at least that". On the other rows RMSE is ${about(rmseOf(others))}.`,
      advice:
        "Score the capped rows apart, or fit a model for censored values. If nothing can be higher, clip the predictions there too.",
      importance: 1.5,
      explains: (id) => ["heavy-tails", "heteroscedasticity", "curvature", "outlier-dominated"].includes(id),
    };
  },
};

export const impossiblePredictions: Check = {
  ...CAUSE,
  id: "impossible-predictions",
  title: "Impossible predictions",
  detect(subject) {
    const { extent, rmse: before } = subject.context.whole;
    if (extent.actual.min < 0 || extent.predicted.min >= 0) return undefined;
    const data = rowsOf(subject);
    // Rounding may put a prediction of zero just below it.
    const negative = data.predicted.filter((value) => value < -0.001 * before).length;
    if (negative < Math.max(2, MIN_NEGATIVE_SHARE * data.actual.length)) return undefined;
    const rmse =
      (before *
        rmseOf(
          data,
          data.predicted.map((value) => Math.max(0, value)),
        )) /
      rmseOf(data);
    const gain =
      rmse < 0.97 * before ? ` Raising them to 0 would cut RMSE from ${about(before)} to ${about(rmse)}.` : "";
    return {
      text: `${percent(negative / data.actual.length)} of the predictions are negative, down to ${about(extent.predicted.min)}, and no actual value is.${gain}`,
      advice: "Clip the predictions at 0, or fit with a log link, as a Poisson or Gamma loss does.",
      repair: { rmse },
      importance: 1.2,
    };
  },
};
