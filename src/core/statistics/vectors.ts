/** A typed array's own `map` and `from` are several times slower than this loop. */
export function tabulate(count: number, valueAt: (index: number) => number): Float64Array {
  const values = new Float64Array(count);
  for (let i = 0; i < count; i++) values[i] = valueAt(i);
  return values;
}

/** Σ a·b·weight. This and `addMultiple` go four at a time, as V8 checks its arrays anew on each turn of a loop. */
export function dot(a: Float64Array, b: Float64Array, weight?: Float64Array): number {
  // prettier-ignore
  let total = 0, i = 0;
  if (weight) for (; i < a.length; i++) total += a[i] * b[i] * weight[i];
  for (; i + 3 < a.length; i += 4)
    total += a[i] * b[i] + a[i + 1] * b[i + 1] + (a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]);
  for (; i < a.length; i++) total += a[i] * b[i];
  return total;
}

export function sum(values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function mean(values: Float64Array, weight?: Float64Array): number {
  return weight ? dot(values, weight) / sum(weight) : sum(values) / values.length;
}

export function rootMeanSquare(values: Float64Array, weight?: Float64Array): number {
  return Math.sqrt(dot(values, values, weight) / (weight ? sum(weight) : values.length));
}

export function centred(values: Float64Array, weight?: Float64Array): Float64Array {
  const center = mean(values, weight);
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = values[i] - center;
  return result;
}

/** Over n, not n − 1. */
export function standardDeviation(values: Float64Array): number {
  return rootMeanSquare(centred(values));
}

/** a + factor · b. */
export function plus(a: Float64Array, b: Float64Array, factor = 1): Float64Array {
  const result = a.slice();
  addMultiple(result, b, factor);
  return result;
}

export function addMultiple(totals: Float64Array, values: Float64Array, factor: number): void {
  let i = 0;
  for (; i + 3 < totals.length; i += 4) {
    totals[i] += factor * values[i];
    totals[i + 1] += factor * values[i + 1];
    totals[i + 2] += factor * values[i + 2];
    totals[i + 3] += factor * values[i + 3];
  }
  for (; i < totals.length; i++) totals[i] += factor * values[i];
}

export function times(a: Float64Array, b: Float64Array | undefined): Float64Array {
  if (!b) return a;
  const result = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) result[i] = a[i] * b[i];
  return result;
}

export function clipped(values: Float64Array, low: number, high: number): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = Math.min(high, Math.max(low, values[i]));
  return result;
}

export function absolute(values: Float64Array): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = Math.abs(values[i]);
  return result;
}

export function correlation(a: Float64Array, b: Float64Array, weight?: Float64Array): number {
  const [x, y] = [centred(a, weight), centred(b, weight)];
  return dot(x, y, weight) / Math.sqrt(dot(x, x, weight) * dot(y, y, weight));
}

/** 3 for a normal distribution. */
export function kurtosis(values: Float64Array): number {
  const deviations = centred(values);
  const squares = times(deviations, deviations);
  return (values.length * dot(squares, squares)) / sum(squares) ** 2;
}

/** How many of the sorted values lie under `value`. */
export function countBelow(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let span = sorted.length; span > 0; span >>= 1) {
    // Written without a branch, which would be mispredicted half of the time.
    low += +(sorted[low + (span >> 1)] < value) * ((span + 1) >> 1);
  }
  return low;
}

export function movedInto(larger: Float64Array, values: Float64Array): Float64Array {
  larger.set(values);
  return larger;
}

/** By more than saving one of them in single precision could explain. False when either is NaN. */
export function areDifferent(a: number, b: number): boolean {
  return Math.abs(a - b) > 1e-6 * Math.abs(a);
}
