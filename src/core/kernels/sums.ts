import type { Observations } from "../data/observations";
import {
  halfPoisson,
  poissonDeviance,
  relativeDifference,
  restOfLogRatio,
  tweedieDeviance,
} from "../statistics/deviance";
import type { Extent } from "./bounds";
import { CHUNK_ROWS, inChunks, overChunk } from "./chunk";
import type { Partition, Run } from "./partition";

/** Adds up the chunk's rows `order[from]` to `order[to − 1]`. `base` is the position of the chunk's first row. */
export type SumKernel<Given, Result> = (given: Given, from: number, to: number, base: number) => Result;

const order = new Uint32Array(CHUNK_ROWS);

/** Calls `visit` for each run of a partition, while its rows are where a `SumKernel` looks for them. */
export function inRuns(data: Observations, partition: Partition, visit: (run: Run, base: number) => void): void {
  inChunks(data, (base, rows) => {
    const chunk = partition[base / CHUNK_ROWS];
    order.set(chunk.order.subarray(0, rows));
    for (const run of chunk.runs) visit(run, base);
  });
}

export function isSameDirection(previous: number, actual: number, predicted: number): boolean {
  return +(actual > previous) - +(actual < previous) === +(predicted > previous) - +(predicted < previous);
}

/** `y`, `p` and `e` are the actual value, prediction and residual less their centres. Steps are in the rows' own order. */
export const addMain = overChunk(
  ({ actual, predicted, weight: weights }) =>
    ({ allActual, extent }: { allActual: Float64Array; extent: Extent }, from: number, to: number, base: number) => {
      const { first: firstY, offset: offsetY } = extent.actual;
      const { first: firstP, offset: offsetP } = extent.predicted;
      const { first: firstE, offset: offsetE } = extent.residual;
      const beforeChunk = allActual[Math.max(0, base - 1)];
      // prettier-ignore
      let weight = 0, y = 0, p = 0, e = 0, yy = 0, pp = 0, yp = 0, ee = 0, unweightedEE = 0,
        squaredError = 0, absoluteError = 0, absoluteActual = 0, absoluteDeviation = 0,
        zeroActuals = 0, zeroWeight = 0, relativeError = 0, symmetricError = 0, steps = 0, agreeingSteps = 0, stepSize = 0,
        stepSquares = 0;

      for (let at = from; at < to; at++) {
        const i = order[at];
        const truth = actual[i];
        const guess = predicted[i];
        const w = weights[i];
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
        if (base + i > 0) {
          const previous = i > 0 ? actual[i - 1] : beforeChunk;
          steps++;
          stepSize += Math.abs(truth - previous);
          stepSquares += (truth - previous) * (truth - previous);
          agreeingSteps += +isSameDirection(previous, truth, guess);
        }
      }
      // prettier-ignore
      return {
        rows: to - from, weight, y, p, e, yy, pp, yp, ee, unweightedEE,
        squaredError, absoluteError, absoluteActual, absoluteDeviation,
        zeroActuals, zeroWeight, relativeError, symmetricError, steps, agreeingSteps, stepSize, stepSquares,
      };
    },
);

export const addLogs = overChunk(({ actual, predicted, weight }) => (_: unknown, from: number, to: number) => {
  let squaredLogError = 0;
  for (let at = from; at < to; at++) {
    const i = order[at];
    // One logarithm of the ratio is quicker than two, and does not cancel when both values are large.
    const relative = relativeDifference(1 + actual[i], 1 + predicted[i], actual[i] - predicted[i]);
    const logError = relative + restOfLogRatio(1 + actual[i], 1 + predicted[i], relative);
    squaredLogError += weight[i] * logError * logError;
  }
  return { squaredLogError };
});

export const addDeviances = overChunk(({ actual, predicted, weight }) => (_: unknown, from: number, to: number) => {
  // prettier-ignore
  let poisson = 0, gamma = 0, tweedie = 0;
  for (let at = from; at < to; at++) {
    const i = order[at];
    const residual = actual[i] - predicted[i];
    const relative = relativeDifference(actual[i], predicted[i], residual);
    const rest = actual[i] === 0 ? 0 : restOfLogRatio(actual[i], predicted[i], relative);
    poisson += weight[i] * halfPoisson(actual[i], residual, relative, rest);
    gamma += weight[i] * (0.5 * relative * (residual / predicted[i]) - rest);
    tweedie += weight[i] * tweedieDeviance(actual[i], predicted[i]);
  }
  return { poisson: 2 * poisson, gamma: 2 * gamma, tweedie };
});

/** The Poisson deviance of always predicting `center`. */
export const addNullDeviance = overChunk(
  ({ actual, weight }) =>
    ({ center }: { center: number }, from: number, to: number) => {
      let poisson = 0;
      for (let at = from; at < to; at++) poisson += weight[order[at]] * poissonDeviance(actual[order[at]], center);
      return { poisson };
    },
);

export const addDeviations = overChunk(
  ({ actual, weight }) =>
    ({ center }: { center: number }, from: number, to: number) => {
      let deviation = 0;
      for (let at = from; at < to; at++) deviation += weight[order[at]] * Math.abs(actual[order[at]] - center);
      return { deviation };
    },
);
