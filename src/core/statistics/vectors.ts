const CHUNK = 1024;

/** V8 optimizes a function that is called often far better than one long loop, so passes over all rows go through this. */
export function inChunks(count: number, work: (from: number, to: number) => void): void {
  for (let from = 0; from < count; from += CHUNK) work(from, Math.min(count, from + CHUNK));
}

/** ln(1 + x). Near 0, where most errors lie, a series is as exact as `Math.log1p` and three times as quick. */
export function logOnePlus(x: number): number {
  if (!(x > -0.28 && x < 0.4)) return Math.log1p(x);
  const s = x / (2 + x);
  const z = s * s;
  const zz = z * z;
  const even = 1 + zz * (1 / 5 + zz * (1 / 9 + zz * (1 / 13 + zz * (1 / 17))));
  const odd = 1 / 3 + zz * (1 / 7 + zz * (1 / 11 + zz * (1 / 15 + zz * (1 / 19))));
  return 2 * s * (even + z * odd);
}

/** A typed array's own `map` and `from` are several times slower than this loop. */
export function tabulate(count: number, valueAt: (index: number) => number): Float64Array {
  const values = new Float64Array(count);
  for (let i = 0; i < count; i++) values[i] = valueAt(i);
  return values;
}

/** Σ a·b·weight. */
export function dot(a: Float64Array, b: Float64Array, weight?: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i] * (weight ? weight[i] : 1);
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

/** a + factor · b. */
export function plus(a: Float64Array, b: Float64Array, factor = 1): Float64Array {
  const result = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) result[i] = a[i] + factor * b[i];
  return result;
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

export function sizes(values: Float64Array): Float64Array {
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

/** The positions in order of their values. A radix sort, which is several times quicker than comparing. */
export function sortedPositions(values: Float64Array): Uint32Array {
  const count = values.length;
  // Flipping the sign bit, or every bit of a negative number, makes the bits sort as the numbers do.
  const bits = new Uint32Array(Float64Array.from(values).buffer);
  for (let i = 0; i < count; i++) {
    const flip = values[i] < 0 ? -1 : 0;
    bits[2 * i] ^= flip;
    bits[2 * i + 1] = flip ? ~bits[2 * i + 1] : bits[2 * i + 1] | 0x80000000;
  }
  let [order, spare] = [new Uint32Array(count), new Uint32Array(count)];
  for (let i = 0; i < count; i++) order[i] = i;
  for (const word of [0, 1]) {
    for (const shift of [0, 11, 22]) {
      dealByDigit(order, spare, bits.subarray(word), shift);
      [order, spare] = [spare, order];
    }
  }
  return order;
}

function dealByDigit(from: Uint32Array, into: Uint32Array, bits: Uint32Array, shift: number): void {
  const starts = new Uint32Array(2049);
  for (let i = 0; i < from.length; i++) starts[((bits[2 * i] >>> shift) & 2047) + 1]++;
  for (let digit = 0; digit < 2048; digit++) starts[digit + 1] += starts[digit];
  for (let i = 0; i < from.length; i++) into[starts[(bits[2 * from[i]] >>> shift) & 2047]++] = from[i];
}

/** Rank correlation and the findings both rank the predictions. */
const knownRanks = new WeakMap<Float64Array, Float64Array>();

/** Each value's rank as a share from 0 to 1. Equal values get their mean rank. */
export function rankShares(values: Float64Array, weight?: Float64Array): Float64Array {
  const known = !weight && knownRanks.get(values);
  if (known) return known;
  const order =
    values.length < 200
      ? Uint32Array.from(values.keys()).sort((a, b) => values[a] - values[b])
      : sortedPositions(values);
  const total = weight ? sum(weight) : values.length;
  const ranks = new Float64Array(values.length);
  let below = 0;
  for (let from = 0, to = 0; from < order.length; from = to) {
    let mass = 0;
    do mass += weight ? weight[order[to]] : 1;
    while (++to < order.length && values[order[to]] === values[order[from]]);
    for (let at = from; at < to; at++) ranks[order[at]] = (below + mass / 2) / total;
    below += mass;
  }
  if (!weight) knownRanks.set(values, ranks);
  return ranks;
}
