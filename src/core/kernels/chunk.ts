// The few loops that visit every row of a large table copy it, a chunk at a time, into fixed arrays. That saves about
// 6% of processor time, and is harder to read, so only this folder may use it. Other passes are plain loops.

/** Few enough to stay in the processor's cache. */
export const CHUNK_ROWS = 8192;
/** V8 optimizes a function that is called often sooner than one long loop. */
export const SLICE_ROWS = 512;

/** The columns of a pass, named for their usual use. One that is absent counts as all zeros, or as a weight of one. */
export interface PassColumns {
  actual: Float64Array;
  predicted?: Float64Array;
  weight?: Float64Array;
  x?: Float64Array;
}

/** The rows that a pass is working on. */
const chunk = {
  actual: new Float64Array(CHUNK_ROWS),
  predicted: new Float64Array(CHUNK_ROWS),
  weight: new Float64Array(CHUNK_ROWS),
  x: new Float64Array(CHUNK_ROWS),
};

/**
 * Makes a loop over the chunk; call it once, when a module loads. V8 builds the arrays of a closure that exists only
 * once into its code. Such a loop is about twice as quick as one that is given its arrays, copying included.
 */
export function overChunk<Loop>(make: (rows: typeof chunk) => Loop): Loop {
  return make(chunk);
}

let isInUse = false;

/** Puts each stretch of the rows into the chunk in turn. `base` is the position of its first row. */
export function inChunks(columns: PassColumns, work: (base: number, rows: number) => void): void {
  if (isInUse) throw new Error("One pass over the rows began inside another");
  const { actual, predicted, weight, x } = columns;
  if (!predicted) chunk.predicted.fill(0, 0, actual.length);
  if (!weight) chunk.weight.fill(1, 0, actual.length);
  isInUse = true;
  try {
    for (let base = 0; base < actual.length; base += CHUNK_ROWS) {
      const end = Math.min(actual.length, base + CHUNK_ROWS);
      chunk.actual.set(actual.subarray(base, end));
      if (predicted) chunk.predicted.set(predicted.subarray(base, end));
      if (weight) chunk.weight.set(weight.subarray(base, end));
      if (x) chunk.x.set(x.subarray(base, end));
      work(base, end - base);
    }
  } finally {
    isInUse = false;
  }
}

/**
 * Runs a loop on the chunk's rows `from` to just before `to`, until it has seen all rows. The loop gives the number
 * of rows that it has set aside for `useAside`.
 *
 * V8 builds the arrays in only while the loop is compiled by itself, and never has to be compiled again. So give the
 * loop itself, not a closure that calls it; keep rare work out of it; and hold its `state` in a typed array.
 */
export function inSlices(
  columns: PassColumns,
  loop: (state: Float64Array, from: number, to: number, base: number) => number,
  state: Float64Array,
  useAside?: (count: number, base: number) => void,
): void {
  inChunks(columns, (base, rows) => {
    for (let from = 0; from < rows; from += SLICE_ROWS) {
      const count = loop(state, from, Math.min(rows, from + SLICE_ROWS), base);
      if (count > 0) useAside?.(count, base);
    }
  });
}
