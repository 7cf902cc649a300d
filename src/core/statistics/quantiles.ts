import quickselect from "quickselect";
import { inChunks, sum } from "./vectors";

/** The values `of[i] − minus[i] − center`, or their sizes, described so that no array of them need be made. */
export interface Differences {
  of: Float64Array;
  minus?: Float64Array;
  center?: number;
  absolute?: boolean;
  weight?: Float64Array;
}

interface Narrowed {
  values: Float64Array;
  weights?: Float64Array;
  /** The count or weight of the values under these, and of all. */
  below: number;
  total: number;
}

const PILOT_SIZE = 8192;
const WEIGHT_TOLERANCE = 1e-12;

/**
 * Exact quantiles at nearby shares. Without weights they interpolate between ranks. With weights each is the first
 * value at which the cumulative weight reaches its share, averaged with the next where it just equals it.
 */
export function quantiles(differences: Differences, shares: number[]): number[] {
  const pick = differences.weight ? pickByWeight : pickByRank;
  if (differences.of.length > 8 * PILOT_SIZE) {
    const picked = pick(
      collect(differences, ...bracket(differences, Math.min(...shares), Math.max(...shares))),
      shares,
    );
    if (!picked.some(Number.isNaN)) return picked;
  }
  return pick(collect(differences, 0, Infinity), shares);
}

export function quantile(differences: Differences, share: number): number {
  return quantiles(differences, [share])[0];
}

export function median(values: ArrayLike<number>): number {
  return quantile({ of: Float64Array.from(values) }, 0.5);
}

/** NaN where the rank lies outside the narrowed values. */
function pickByRank({ values, below, total }: Narrowed, shares: number[]): number[] {
  const select = (index: number, from: number) => {
    if (index < 0 || index >= values.length) return NaN;
    // quickselect takes any indexable, though it is typed for arrays.
    quickselect(values as unknown as number[], index, from);
    return values[index];
  };
  return shares.map((share) => {
    const rank = share * (total - 1);
    const lower = Math.floor(rank);
    const low = select(lower - below, 0);
    return rank === lower || Number.isNaN(low)
      ? low
      : low + (rank - lower) * (select(lower - below + 1, lower - below + 1) - low);
  });
}

function pickByWeight({ values, weights = values, below, total }: Narrowed, shares: number[]): number[] {
  const order = Uint32Array.from(values.keys())
    .filter((at) => weights[at] > 0)
    .sort((a, b) => values[a] - values[b]);
  const tolerance = WEIGHT_TOLERANCE * total;
  return shares.map((share) => {
    const target = share * total;
    if (below > 0 && below >= target - tolerance) return NaN;
    let reached = below;
    const at = order.findIndex((index) => (reached += weights[index]) >= target - tolerance);
    if (at < 0) return NaN;
    return reached > target + tolerance || share === 1
      ? values[order[at]]
      : (values[order[at]] + values[order[at + 1]]) / 2;
  });
}

function valueAt(of: Float64Array, minus: Float64Array | undefined, center: number, absolute: boolean, index: number) {
  const value = (minus !== undefined ? of[index] - minus[index] : of[index]) - center;
  return absolute ? Math.abs(value) : value;
}

/** A middle and a reach that almost surely hold the quantiles, so that selection needs a few percent of the rows. */
function bracket(
  { of, minus, center = 0, absolute = false, weight }: Differences,
  low: number,
  high: number,
): [number, number] {
  const values = new Float64Array(PILOT_SIZE);
  const weights = weight && new Float64Array(PILOT_SIZE);
  for (let i = 0; i < PILOT_SIZE; i++) {
    // Steps of the golden ratio spread evenly, and cannot fall in with a period in the data.
    const index = Math.floor(((i * 0.618033988749895) % 1) * of.length);
    values[i] = valueAt(of, minus, center, absolute, index);
    if (weights) weights[i] = weight[index];
  }
  const margin = (share: number) => (weight ? 8 : 4) * Math.sqrt((share * (1 - share)) / PILOT_SIZE) + 2 / PILOT_SIZE;
  const shares = [low - margin(low), high + margin(high)];
  const [from, to] = quantiles(
    { of: values, weight: weights },
    shares.map((share) => Math.max(0, Math.min(1, share))),
  );
  return shares[0] > 0 && shares[1] < 1 && Number.isFinite(to - from)
    ? [from + (to - from) / 2, 0.501 * (to - from)]
    : [0, Infinity];
}

/** Keeps the values within `reach` of `middle`. That is one test, which seldom passes, where two would be mispredicted. */
function collect(
  { of, minus, center = 0, absolute = false, weight }: Differences,
  middle: number,
  reach: number,
): Narrowed {
  // Pages that are never written take no memory.
  const narrowed = {
    values: new Float64Array(of.length),
    weights: weight && new Float64Array(of.length),
    below: 0,
    count: 0,
  };
  inChunks(of.length, (from, to) =>
    collectChunk(narrowed, of, minus, center, absolute, weight, middle, reach, from, to),
  );
  return { ...narrowed, values: narrowed.values.subarray(0, narrowed.count), total: weight ? sum(weight) : of.length };
}

// prettier-ignore
function collectChunk(
  into: Omit<Narrowed, "total"> & { count: number },
  of: Float64Array, minus: Float64Array | undefined, center: number, absolute: boolean, weight: Float64Array | undefined,
  middle: number, reach: number, from: number, to: number,
): void {
  const { values, weights } = into;
  let count = into.count, rowsBelow = 0, weightBelow = 0;
  for (let i = from; i < to; i++) {
    const value = valueAt(of, minus, center, absolute, i);
    if (Math.abs(value - middle) <= reach) {
      if (weights !== undefined && weight !== undefined) weights[count] = weight[i];
      values[count++] = value;
    } else if (weight !== undefined) weightBelow += weight[i] * +(value < middle);
    else rowsBelow += +(value < middle) | 0;
  }
  into.count = count;
  into.below += rowsBelow + weightBelow;
}
