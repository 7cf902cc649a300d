import type { Observations } from "../observations";
import type { Extent } from "./extent";

/** Totals over a stretch of rows. Those of one model share their centres, so they merge by adding. */
export type Sums = ReturnType<typeof sumRows>;

/** In the names, `y`, `p` and `e` are the actual value, prediction and residual less their centres. */
export function sumRows({ actual, predicted }: Observations, extent: Extent, start: number, end: number) {
  const { first: firstY, offset: offsetY } = extent.actual;
  const { first: firstP, offset: offsetP } = extent.predicted;
  const { first: firstE, offset: offsetE } = extent.residual;
  let [y, p, e, yy, pp, yp, ee] = [0, 0, 0, 0, 0, 0, 0];
  let [squaredError, absoluteError, absoluteActual, absoluteDeviation] = [0, 0, 0, 0];
  let [zeroActuals, relativeError, symmetricError, squaredLogError] = [0, 0, 0, 0];
  let [steps, agreeingSteps] = [0, 0];

  for (let i = start; i < end; i++) {
    const truth = actual[i];
    const guess = predicted[i];
    const residual = truth - guess;
    const size = Math.abs(residual);
    const dy = truth - firstY - offsetY;
    const dp = guess - firstP - offsetP;
    const de = residual - firstE - offsetE;
    y += dy;
    p += dp;
    e += de;
    yy += dy * dy;
    pp += dp * dp;
    yp += dy * dp;
    ee += de * de;
    squaredError += residual * residual;
    absoluteError += size;
    absoluteActual += Math.abs(truth);
    absoluteDeviation += Math.abs(dy);
    if (truth === 0) zeroActuals++;
    else relativeError += size / Math.abs(truth);
    if (size > 0) symmetricError += size / (Math.abs(truth) + Math.abs(guess));
    // One logarithm of the ratio is quicker than two, and does not cancel when both values are large.
    const logError = Math.log1p(size / (1 + Math.min(truth, guess)));
    squaredLogError += logError * logError;
    if (i > 0) {
      const previous = actual[i - 1];
      steps++;
      agreeingSteps += +(+(truth > previous) - +(truth < previous) === +(guess > previous) - +(guess < previous));
    }
  }
  return {
    ...{ rows: end - start, y, p, e, yy, pp, yp, ee, squaredError, absoluteError, absoluteActual, absoluteDeviation },
    ...{ zeroActuals, relativeError, symmetricError, squaredLogError, steps, agreeingSteps },
  };
}

export function addSums(parts: Sums[]): Sums {
  const total = { ...parts[0] };
  for (const key of Object.keys(total) as (keyof Sums)[]) total[key] = parts.reduce((sum, part) => sum + part[key], 0);
  return total;
}
