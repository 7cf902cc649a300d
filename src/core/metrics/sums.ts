import { logOnePlus } from "../statistics/vectors";
import type { Run } from "./buckets";
import type { Summary } from "./summary";

/** Totals over a run of rows, which merge by adding. */
export type Totals = Record<string, number>;
export type Adder<Result extends Totals> = (summary: Summary, run: Run) => Result;

/** What most metrics are made from. `y`, `p` and `e` are the actual value, prediction and residual less their centres. */
export function mainSums({ data, extent }: Summary, { from, to, base, offsets }: Run) {
  const { actual, predicted, weight: weights, series } = data;
  const { first: firstY, offset: offsetY } = extent.actual;
  const { first: firstP, offset: offsetP } = extent.predicted;
  const { first: firstE, offset: offsetE } = extent.residual;
  // prettier-ignore
  let weight = 0, y = 0, p = 0, e = 0, yy = 0, pp = 0, yp = 0, ee = 0, unweightedEE = 0,
    squaredError = 0, absoluteError = 0, absoluteActual = 0, absoluteDeviation = 0,
    zeroActuals = 0, zeroWeight = 0, relativeError = 0, symmetricError = 0, steps = 0, agreeingSteps = 0, stepSize = 0;

  for (let at = from; at < to; at++) {
    const i = offsets ? base + offsets[at] : at;
    const truth = actual[i];
    const guess = predicted[i];
    const w = weights ? weights[i] : 1;
    const residual = truth - guess;
    const size = w * Math.abs(residual);
    const dy = truth - firstY - offsetY;
    const dp = guess - firstP - offsetP;
    const de = residual - firstE - offsetE;
    weight += w;
    y += w * dy;
    p += w * dp;
    e += w * de;
    yy += w * dy * dy;
    pp += w * dp * dp;
    yp += w * dy * dp;
    ee += w * de * de;
    unweightedEE += de * de;
    squaredError += w * residual * residual;
    absoluteError += size;
    absoluteActual += w * Math.abs(truth);
    absoluteDeviation += w * Math.abs(dy);
    if (truth !== 0) relativeError += size / Math.abs(truth);
    else {
      zeroActuals += +(w > 0);
      zeroWeight += w;
    }
    if (size > 0) symmetricError += size / (Math.abs(truth) + Math.abs(guess));
    if (i > 0 && (!series || series[i] === series[i - 1])) {
      const previous = actual[i - 1];
      steps++;
      stepSize += Math.abs(truth - previous);
      agreeingSteps += +(+(truth > previous) - +(truth < previous) === +(guess > previous) - +(guess < previous));
    }
  }
  // prettier-ignore
  return {
    rows: to - from, weight, y, p, e, yy, pp, yp, ee, unweightedEE,
    squaredError, absoluteError, absoluteActual, absoluteDeviation,
    zeroActuals, zeroWeight, relativeError, symmetricError, steps, agreeingSteps, stepSize,
  };
}

export function logSums({ data: { actual, predicted, weight } }: Summary, { from, to, base, offsets }: Run) {
  let squaredLogError = 0;
  for (let at = from; at < to; at++) {
    const i = offsets ? base + offsets[at] : at;
    // One logarithm of the ratio is quicker than two, and does not cancel when both values are large.
    const logError = logOnePlus(Math.abs(actual[i] - predicted[i]) / (1 + Math.min(actual[i], predicted[i])));
    squaredLogError += (weight ? weight[i] : 1) * logError * logError;
  }
  return { squaredLogError };
}

export function devianceSums({ data: { actual, predicted, weight } }: Summary, { from, to, base, offsets }: Run) {
  let poisson = 0;
  let gamma = 0;
  for (let at = from; at < to; at++) {
    const i = offsets ? base + offsets[at] : at;
    const w = weight ? weight[i] : 1;
    const excess = (actual[i] - predicted[i]) / predicted[i];
    const logRatio = actual[i] === 0 ? 0 : excess > -0.5 ? logOnePlus(excess) : Math.log(actual[i] / predicted[i]);
    poisson += w * (actual[i] * logRatio - (actual[i] - predicted[i]));
    gamma += w * (excess - logRatio);
  }
  return { poisson: 2 * poisson, gamma: 2 * gamma };
}

export function medianSums(summary: Summary, { from, to, base, offsets }: Run) {
  const { actual, weight } = summary.data;
  const center = summary.medianActual;
  let deviation = 0;
  for (let at = from; at < to; at++) {
    const i = offsets ? base + offsets[at] : at;
    deviation += (weight ? weight[i] : 1) * Math.abs(actual[i] - center);
  }
  return { deviation };
}

/** Over the rows that have both bounds of the widest prediction interval. */
export function bandSums({ data: { actual, weight: weights, bands = [] } }: Summary, { from, to, base, offsets }: Run) {
  const { lower, upper } = bands[0];
  // prettier-ignore
  let weight = 0, covered = 0, width = 0, outside = 0, crossed = 0;
  for (let at = from; at < to; at++) {
    const i = offsets ? base + offsets[at] : at;
    if (!Number.isFinite(upper[i] - lower[i])) continue;
    const w = weights ? weights[i] : 1;
    const distance = Math.max(0, lower[i] - actual[i]) + Math.max(0, actual[i] - upper[i]);
    weight += w;
    covered += w * +(distance === 0);
    width += w * (upper[i] - lower[i]);
    outside += w * distance;
    crossed += w * +(lower[i] > upper[i]);
  }
  return { weight, covered, width, outside, crossed };
}
