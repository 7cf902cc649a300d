/** a − b over the mean of the two: the first term of a series for ln(a / b). */
export function relativeDifference(a: number, b: number, difference: number): number {
  return difference / (0.5 * a + 0.5 * b);
}

/**
 * ln(a / b) less their `relative` difference. Where they are close, as they mostly are, the rest of the series is
 * three times as quick as `Math.log`, and keeps the digits that subtracting would cancel.
 */
export function restOfLogRatio(a: number, b: number, relative: number): number {
  const z = 0.25 * relative * relative;
  if (!(z < 1 / 36)) return Math.log(a / b) - relative;
  const zz = z * z;
  const odd = 1 / 3 + zz * (1 / 7 + zz * (1 / 11 + zz * (1 / 15 + zz * (1 / 19))));
  const even = 1 / 5 + zz * (1 / 9 + zz * (1 / 13 + zz * (1 / 17)));
  return relative * (z * odd + zz * even);
}

/** Half the Poisson deviance, rearranged so that nothing cancels when an error is tiny beside its value. */
export function halfPoisson(actual: number, residual: number, relative: number, rest: number): number {
  return 0.5 * relative * residual + actual * rest;
}

export function poissonDeviance(actual: number, predicted: number): number {
  const residual = actual - predicted;
  const relative = relativeDifference(actual, predicted, residual);
  return 2 * halfPoisson(actual, residual, relative, actual === 0 ? 0 : restOfLogRatio(actual, predicted, relative));
}

/** At power 1.5, where it is 4 (√y − √p)² / √p. */
export function tweedieDeviance(actual: number, predicted: number): number {
  const root = Math.sqrt(predicted);
  const total = Math.sqrt(actual) + root;
  return (4 * (actual - predicted) * (actual - predicted)) / (total * total * root);
}
