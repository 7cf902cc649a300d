import quickselect from "quickselect";
import { collect, type Differences, type Narrowed } from "../kernels/narrow";
import { sortedPositions } from "./ranks";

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
  const order = sortedPositions(values).filter((at) => weights[at] > 0);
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

/** A middle and a reach that almost surely hold the quantiles, so that selection needs a few percent of the rows. */
function bracket(
  { of, minus, center = 0, absolute = false, weight }: Differences,
  low: number,
  high: number,
): [number, number] {
  // This size balances the work on the pilot against that on the rows it leaves.
  const size = Math.max(PILOT_SIZE, Math.round(of.length ** (2 / 3)));
  const values = new Float64Array(size);
  const weights = weight && new Float64Array(size);
  for (let i = 0; i < size; i++) {
    // Steps of the golden ratio spread evenly, and cannot fall in with a period in the data.
    const index = Math.floor(((i * 0.618033988749895) % 1) * of.length);
    const difference = of[index] - (minus ? minus[index] : 0) - center;
    values[i] = absolute ? Math.abs(difference) : difference;
    if (weights) weights[i] = weight[index];
  }
  const margin = (share: number) => (weight ? 8 : 4) * Math.sqrt((share * (1 - share)) / size) + 2 / size;
  const shares = [low - margin(low), high + margin(high)];
  const [from, to] = quantiles(
    { of: values, weight: weights },
    shares.map((share) => Math.max(0, Math.min(1, share))),
  );
  return shares[0] > 0 && shares[1] < 1 && Number.isFinite(to - from)
    ? [from + (to - from) / 2, 0.501 * (to - from)]
    : [0, Infinity];
}
