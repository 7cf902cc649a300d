import { gather } from "../data/positions";
import { sum, tabulate } from "./vectors";

const DIGIT_BITS = 11;
const MIN_FOR_RADIX = 200;
const MAX_FOR_INSERTION = 32;

/** The positions in order of their values. A radix sort on the leading bits, which is several times quicker than comparing. */
export function sortedPositions(values: Float64Array): Uint32Array {
  if (values.length < MIN_FOR_RADIX) return Uint32Array.from(values.keys()).sort((a, b) => values[a] - values[b]);
  let sorted = leadingBits(values);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) sorted = sortedByDigit(sorted, shift);
  const { keys, positions } = sorted;
  for (let from = 0, to = 1; from < keys.length; from = to++) {
    while (to < keys.length && keys[to] === keys[from]) to++;
    if (to - from > MAX_FOR_INSERTION) sortLongTie(values, positions.subarray(from, to));
    else if (to - from > 1) sortByInsertion(values, positions, from, to);
  }
  return positions;
}

/** These rows in order of their values, and equal ones as they were. */
export function sortedBy(values: Float64Array, rows: Uint32Array): Uint32Array {
  const sorted = sortedPositions(gather(values, rows));
  for (let at = 0; at < sorted.length; at++) sorted[at] = rows[sorted[at]];
  return sorted;
}

function sortByInsertion(values: Float64Array, positions: Uint32Array, from: number, to: number): void {
  for (let next = from + 1; next < to; next++) {
    const position = positions[next];
    let at = next;
    for (; at > from && values[positions[at - 1]] > values[position]; at--) positions[at] = positions[at - 1];
    positions[at] = position;
  }
}

/** Values that share their leading bits, as times and long ids do, are told apart by the rest. */
function sortLongTie(values: Float64Array, positions: Uint32Array): void {
  let sortedUpTo = 1;
  while (sortedUpTo < positions.length && values[positions[sortedUpTo - 1]] <= values[positions[sortedUpTo]])
    sortedUpTo++;
  if (sortedUpTo === positions.length) return;
  const view = new DataView(values.buffer, values.byteOffset, values.byteLength);
  const sign = view.getInt32(8 * positions[0] + 4, true) < 0 ? -1 : 1;
  const trailingBits = tabulate(positions.length, (at) => sign * view.getUint32(8 * positions[at], true));
  positions.set(sortedPositions(trailingBits).map((at) => positions[at]));
}

interface Keyed {
  keys: Uint32Array;
  positions: Uint32Array;
}

/** Flipping the sign bit, or every bit of a negative number, makes the bits sort as the numbers do. */
function leadingBits(values: Float64Array): Keyed {
  const view = new DataView(values.buffer, values.byteOffset, values.byteLength);
  const [keys, positions] = [new Uint32Array(values.length), new Uint32Array(values.length)];
  for (let i = 0; i < values.length; i++) {
    const high = view.getInt32(8 * i + 4, true);
    keys[i] = high ^ ((high >> 31) | 0x80000000);
    positions[i] = i;
  }
  return { keys, positions };
}

function sortedByDigit({ keys, positions }: Keyed, shift: number): Keyed {
  const mask = (1 << DIGIT_BITS) - 1;
  const starts = new Uint32Array(mask + 2);
  for (let i = 0; i < keys.length; i++) starts[((keys[i] >>> shift) & mask) + 1]++;
  for (let digit = 0; digit <= mask; digit++) starts[digit + 1] += starts[digit];
  const sorted = { keys: new Uint32Array(keys.length), positions: new Uint32Array(keys.length) };
  for (let i = 0; i < keys.length; i++) {
    const at = starts[(keys[i] >>> shift) & mask]++;
    sorted.keys[at] = keys[i];
    sorted.positions[at] = positions[i];
  }
  return sorted;
}

/** Rank correlation and the findings both rank the predictions. */
const knownRanks = new WeakMap<Float64Array, Float64Array>();

/** Each value's rank as a share from 0 to 1. Equal values get their mean rank. */
export function rankShares(values: Float64Array, weight?: Float64Array): Float64Array {
  const known = !weight && knownRanks.get(values);
  if (known) return known;
  const order = sortedPositions(values);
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
