import { CHUNK_ROWS, inChunks, overChunk } from "../kernels/chunk";
import type { Feature } from "./feature";

export const MAX_BINS_IN_PAIRS = 60;
const MAX_TOTALS = 3 * (MAX_BINS_IN_PAIRS + 1) ** 2;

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
  binsOf(feature: Feature): Uint32Array;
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
const totalsByBin = overChunk(({ actual: sizes, predicted: signs }) => {
  const totals = new Float64Array(MAX_TOTALS);
  const [downBins, acrossBins] = [new Uint32Array(CHUNK_ROWS), new Uint32Array(CHUNK_ROWS)];
  const add = (width: number, rows: number) => {
    for (let i = 0; i < rows; i++) {
      const cell = (downBins[i] + 1) * width + 3 * (acrossBins[i] + 1);
      totals[cell]++;
      totals[cell + 1] += sizes[i];
      totals[cell + 2] += signs[i];
    }
  };
  return (scores: Scores, width: number, down: Feature, across?: Feature) => {
    const { size, sign } = scores;
    const length = width * (down.binCount + 1);
    if (length > MAX_TOTALS) throw new Error("A feature has too many bins");
    totals.fill(0, 0, length);
    acrossBins.fill(0, 0, size.length);
    inChunks({ actual: size, predicted: sign }, (base, rows) => {
      downBins.set(scores.binsOf(down).subarray(base, base + rows));
      if (across) acrossBins.set(scores.binsOf(across).subarray(base, base + rows));
      add(width, rows);
    });
    return totals.slice(0, length);
  };
});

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
