import quickselect from "quickselect";

/** The values `of[i] − minus[i] − center`, or their sizes, described so that no array of them need be made. */
export interface Differences {
  of: Float64Array;
  minus?: Float64Array;
  center?: number;
  absolute?: boolean;
}

const PILOT_SIZE = 16_384;

/** The exact quantile, with linear interpolation between ranks. */
export function quantile(differences: Differences, share: number): number {
  const rank = share * (differences.of.length - 1);
  const [lower, upper] = [Math.floor(rank), Math.ceil(rank)];
  const narrowed = differences.of.length > 4 * PILOT_SIZE && collect(differences, ...bracket(differences, share));
  const holdsRanks = narrowed && narrowed.below <= lower && upper < narrowed.below + narrowed.values.length;
  const { values, below } = holdsRanks ? narrowed : collect(differences, -Infinity, Infinity);

  // quickselect takes any indexable, though it is typed for arrays.
  const select = (index: number, from: number) => (
    quickselect(values as unknown as number[], index, from),
    values[index]
  );
  const low = select(lower - below, 0);
  return upper === lower ? low : low + (rank - lower) * (select(upper - below, lower - below + 1) - low);
}

export function median(values: ArrayLike<number>): number {
  return quantile({ of: Float64Array.from(values) }, 0.5);
}

function valueAt(of: Float64Array, minus: Float64Array | undefined, center: number, absolute: boolean, index: number) {
  const value = (minus ? of[index] - minus[index] : of[index]) - center;
  return absolute ? Math.abs(value) : value;
}

/** Bounds that almost surely hold the quantile, so that selection needs a few percent of the rows. */
function bracket({ of, minus, center = 0, absolute = false }: Differences, share: number): [number, number] {
  // Steps of the golden ratio spread evenly, and cannot fall in with a period in the data.
  const indexAt = (i: number) => Math.floor(((i * 0.618033988749895) % 1) * of.length);
  const pilot = new Float64Array(PILOT_SIZE).map((_, i) => valueAt(of, minus, center, absolute, indexAt(i))).sort();
  const margin = 4 * Math.sqrt(PILOT_SIZE * share * (1 - share)) + 2;
  return [
    pilot[Math.floor(share * PILOT_SIZE - margin)] ?? -Infinity,
    pilot[Math.ceil(share * PILOT_SIZE + margin)] ?? Infinity,
  ];
}

function collect(differences: Differences, low: number, high: number): { values: Float64Array; below: number } {
  const { of, minus, center = 0, absolute = false } = differences;
  // Pages that are never written take no memory.
  const values = new Float64Array(of.length + 1);
  let below = 0;
  let count = 0;
  for (let i = 0; i < of.length; i++) {
    const value = valueAt(of, minus, center, absolute, i);
    // Branches here would be mispredicted half of the time.
    values[count] = value;
    below += +(value < low);
    count += +(value >= low) & +(value <= high);
  }
  return { values: values.subarray(0, count), below };
}
