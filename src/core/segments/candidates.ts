import type { Feature } from "./feature";

export const MAX_BINS_IN_PAIRS = 60;

/** The rows in the bins from `first` to `last` of one feature. */
export interface Span {
  feature: Feature;
  first: number;
  last: number;
}

/** Totals of the two scores over some rows. */
export interface Tally {
  rows: number;
  size: number;
  sign: number;
}

export interface Scores {
  /** For the rows in play, centred and of unit variance: how large each residual is, and which way it goes. */
  size: Float64Array;
  sign: Float64Array;
  /** A feature's bins for the same rows. */
  binsOf: (feature: Feature) => Uint32Array;
}

/** Each label or stretch of ranges, and the rows with no value. With `oneSided`, only stretches that reach an end. */
export function spansOf(feature: Feature, oneSided: boolean): Span[] {
  const missing = feature.binCount - 1;
  const spans = [{ feature, first: missing, last: missing }];
  for (let first = 0; first < missing; first++) {
    for (let last = first; last < (feature.isRange ? missing : first + 1); last++) {
      if (!oneSided || !feature.isRange || first === 0 || last === missing - 1) spans.push({ feature, first, last });
    }
  }
  return spans;
}

/** Three totals for each cell of a table. Its first row and column stay empty, for sums to start from. */
function totalsByBin({ size, sign, binsOf }: Scores, width: number, down: Feature, across?: Feature): Float64Array {
  const totals = new Float64Array(width * (down.binCount + 1));
  const [downBins, acrossBins] = [binsOf(down), across ? binsOf(across) : new Uint32Array(size.length)];
  for (let i = 0; i < size.length; i++) {
    const cell = (downBins[i] + 1) * width + 3 * (acrossBins[i] + 1);
    totals[cell]++;
    totals[cell + 1] += size[i];
    totals[cell + 2] += sign[i];
  }
  return totals;
}

/** Cumulative totals over the bins of one feature or two, from which any box of bins is read in constant time. */
export class TallyTable {
  private readonly width: number;
  private readonly totals: Float64Array;

  constructor(scores: Scores, down: Feature, across?: Feature) {
    const width = (this.width = 3 * ((across?.binCount ?? 1) + 1));
    const totals = (this.totals = totalsByBin(scores, width, down, across));
    for (let cell = width; cell < totals.length; cell++) {
      if (cell % width >= 3) totals[cell] += totals[cell - 3] + totals[cell - width] - totals[cell - width - 3];
    }
  }

  tally(down: Span, across?: Span): Tally {
    const { totals, width } = this;
    const [top, bottom] = [down.first * width, (down.last + 1) * width];
    const left = across ? 3 * across.first : 0;
    const right = across ? 3 * (across.last + 1) : width - 3;
    const box = (at: number) =>
      totals[bottom + right + at] - totals[bottom + left + at] - totals[top + right + at] + totals[top + left + at];
    return { rows: Math.round(box(0)), size: box(1), sign: box(2) };
  }
}
