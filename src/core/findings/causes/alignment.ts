import { slice, type Observations } from "../../data/observations";
import { counted } from "../../report/words";
import type { Feature } from "../../segments/feature";
import { chiSquareTail } from "../../statistics/distributions";
import { rankShares } from "../../statistics/ranks";
import { centred, correlation, dot, mean, plus } from "../../statistics/vectors";
import type { Case } from "../case";
import type { Check, Detection } from "../check";
import { about } from "../phrases";
import { CAUSE, explainsTheRest, rmseOf, ROWS_READ, rowsOf, rowsWhere, tally } from "./cause";

const MAX_SHIFT = 10;
const MAX_ECHO_LAG = 30;
/** Above this correlation from row to row, the actual values are a series, whose past a model may copy. */
const SERIAL = 0.5;
/** An echo is this much closer to the past value than to the one that it predicts. */
const ECHO_DISTANCE = 0.4;

/** Neighbouring rows, which a sample does not keep. */
function firstRows({ context: { whole } }: Case): Observations {
  const { actual, predicted, weight, series } = whole.data;
  return slice({ actual, predicted, weight, series }, { from: 0, to: Math.min(whole.rows, ROWS_READ) });
}

/** Each prediction beside the actual value `lag` rows before it in its series, or after it for a negative lag. */
function lagged(data: Observations, lag: number) {
  const { length } = data.actual;
  const [own, other] = [lag, -lag].map((by) => slice(data, { from: Math.max(0, by), to: length + Math.min(0, by) }));
  const pairs = { ...own, previous: other.actual };
  const {
    actual,
    previous = actual,
    ...rest
  } = own.series ? rowsWhere(pairs, (i) => own.series?.[i] === other.series?.[i]) : pairs;
  return { ...rest, actual: previous, ownActual: actual };
}

/** Of the lags that most rows have: in short series, a long one pairs a few rows that may agree by chance. */
function closestLag(data: Observations, lags: number[]) {
  return lags
    .filter((lag) => 3 * Math.abs(lag) < data.actual.length)
    .map((lag) => ({ lag, pairs: lagged(data, lag) }))
    .filter(({ pairs }) => 2 * pairs.actual.length > data.actual.length)
    .map(({ lag, pairs }) => ({ lag, rmse: rmseOf(pairs) }))
    .reduce((a, b) => (b.rmse < a.rmse ? b : a), { lag: 0, rmse: Infinity });
}

const upTo = (last: number) => Array.from({ length: last }, (_, at) => at + 1);
function isSerial({ actual }: Observations): boolean {
  const ranks = rankShares(actual);
  return correlation(ranks.subarray(1), ranks.subarray(0, -1)) > SERIAL;
}

function shifted(subject: Case): Detection | undefined {
  const data = firstRows(subject);
  // In a series, to lag behind is what a weak forecast does.
  if (isSerial(data)) return undefined;
  const { lag, rmse } = closestLag(
    data,
    upTo(MAX_SHIFT).flatMap((rows) => [rows, -rows]),
  );
  const moved = lagged(data, lag);
  // On the same rows, or to drop an outlier at the edge would look like a gain.
  if (!(rmse < 0.8 * rmseOf({ ...moved, actual: moved.ownActual }))) return undefined;
  const [before, after] = [moved.ownActual, moved.actual].map((actual) => correlation(actual, moved.predicted));
  if (!(after > Math.max(0.4, 4.5 / Math.sqrt(moved.actual.length), 2 * before))) return undefined;
  const rows = counted(Math.abs(lag), "row");
  return {
    headline: `The predictions are ${rows} out of line with the actual values.`,
    text: `Each prediction fits the actual value ${rows} ${lag > 0 ? "above" : "below"} it (r = ${after.toFixed(2)}), and not its own (r = ${before.toFixed(2)}). Moving them would cut RMSE from ${about(subject.context.whole.rmse)} to about ${about(rmse)}.`,
    advice: "Join the predictions to the rows by an id. Look for a header read as data, a dropped row or a shift().",
    lag: Math.abs(lag),
    repair: { rmse },
    importance: 8,
  };
}

/** The chance that a column's bins would differ so much in their means, were it unrelated to the values. */
function chanceOfUnrelated(values: Float64Array, { bins, binCount }: Feature): number {
  const [totals, counts] = [new Float64Array(binCount), new Float64Array(binCount)];
  const rows = Math.min(values.length, ROWS_READ);
  const deviations = centred(values.subarray(0, rows));
  for (let i = 0; i < rows; i++) {
    totals[bins[i]] += deviations[i];
    counts[bins[i]]++;
  }
  const between = totals.reduce((total, sum, bin) => total + (counts[bin] && sum ** 2 / counts[bin]), 0);
  const filled = counts.filter(Boolean).length;
  return filled > 1 ? chiSquareTail((rows * between) / dot(deviations, deviations), filled - 1) : 1;
}

/** A model follows its features, however poorly it predicts. Predictions that follow none are not those of these rows. */
function reordered(subject: Case): Detection | undefined {
  const { actual, predicted } = rowsOf(subject);
  const { whole } = subject.context;
  const spreadRatio = Math.sqrt(whole.predictedSquares / whole.sst);
  const isAlike = Math.abs(mean(actual) - mean(predicted)) < 0.5 * whole.actualSd;
  if (whole.data.order || !isAlike || !(spreadRatio > 0.4 && spreadRatio < 1.5)) return undefined;
  if (Math.abs(whole.correlation) > Math.max(0.1, 3.5 / Math.sqrt(whole.rows))) return undefined;

  const isSorted = [1, -1].some((sign) =>
    predicted.every((value, i) => i === 0 || sign * (value - predicted[i - 1]) >= 0),
  );
  const leastChance = (values: Float64Array) =>
    subject.features.length * Math.min(1, ...subject.features.map((feature) => chanceOfUnrelated(values, feature)));
  const { data } = subject.sample;
  const hasSignal = subject.features.length > 0 && leastChance(data.actual) < 1e-4;
  if (!hasSignal || leastChance(data.predicted) < 1e-4 || tally(predicted).length < 5) return undefined;
  return {
    headline: isSorted
      ? "The predictions were sorted apart from their rows."
      : "The predictions are in another order than the rows.",
    text: `The predictions ${isSorted ? "are in sorted order, and " : ""}have the level and spread of the actual values, but follow neither those (r = ${whole.correlation.toFixed(2)}) nor any column that the actual values follow.`,
    advice: `Join the predictions to the rows by an id. Look for ${isSorted ? "a sort of one column alone" : "a shuffling data loader, or an index that was reset on one side"}.`,
    importance: 8,
  };
}

export const rowsMisaligned: Check = {
  ...CAUSE,
  id: "rows-misaligned",
  title: "Rows misaligned",
  detect(subject) {
    const { sse, sst } = subject.context.whole;
    const found = sse > 0.8 * sst ? (shifted(subject) ?? reordered(subject)) : undefined;
    return found && { ...found, explains: explainsTheRest };
  },
};

export const echoesPast: Check = {
  ...CAUSE,
  id: "echoes-past",
  title: "Echoes the past",
  detect(subject) {
    const { data: all, options } = subject.context.whole;
    // With a known horizon, the verdict already sets the model against the value that it could have copied.
    if (all.horizon || all.cutoff || options.steps?.flaw) return undefined;
    const data = firstRows(subject);
    if (!isSerial(data)) return undefined;
    const { lag, rmse: distance } = closestLag(data, upTo(MAX_ECHO_LAG));
    const { actual: past, ownActual: actual, ...rest } = lagged(data, lag);
    const [own, ofCopy] = [rest.predicted, past].map((values) => rmseOf({ ...rest, actual }, values));
    if (!(distance < ECHO_DISTANCE * own && own > 0.97 * ofCopy)) return undefined;
    // On a trend, a constant bias also lands on an earlier value, but does not repeat its moves.
    const moves = (values: Float64Array) => plus(values.subarray(1), values.subarray(0, -1), -1);
    const follows = (values: Float64Array) => correlation(moves(rest.predicted), moves(values));
    if (!(follows(past) > 0.5 && follows(past) > follows(actual))) return undefined;
    const back = `${counted(lag, all.order ? "step" : "row")} back`;
    return {
      headline: `The predictions only copy the actual value ${back}.`,
      text: `The predictions are ${distance === 0 ? "exactly" : `within about ${about(distance)} of`} the value ${back}, and ${about(own)} from the one that they predict. Simply repeating that value has an RMSE of ${about(ofCopy)}.`,
      advice:
        "Unless this is meant as a baseline, judge it on the change from that value. The series may be a random walk, which nothing predicts better.",
      plot: all.order ? "timeline" : "run",
      lag,
      importance: 6,
      explains: explainsTheRest,
    };
  },
};
