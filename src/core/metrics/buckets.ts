import { groupPositions, stretchesOf, type Observations } from "../observations";
import { seededDraws, shuffle } from "../statistics/random";
import { inChunks } from "../statistics/vectors";

/** Rows that go to one bucket: positions `from` to just before `to`, or those entries of `offsets`, plus `base`. */
export interface Run {
  bucket: number;
  from: number;
  to: number;
  base: number;
  offsets?: Uint32Array;
}

/** Sums are kept for each bucket. Leaving buckets out in turn gives every metric's uncertainty without another pass. */
export interface Buckets {
  count: number;
  runs: Run[];
  /** Whether neighbouring buckets are neighbours in time. */
  areInOrder: boolean;
}

const MAX_BUCKETS = 200;
const MIN_BLOCKS = 8;
/** With this many series, they are the units that vary, and not stretches of time. */
const MANY_SERIES = 30;
/** Rows are dealt out a chunk at a time, so that the chunk stays in the processor's cache. */
const CHUNK_ROWS = 8192;
/** Fewer buckets make longer runs, which are quicker. With so many rows, the intervals are slim either way. */
const [MANY_ROWS, BUCKETS_FOR_MANY] = [500_000, 32];

/** For sums that need no uncertainty. Adding up in chunks still keeps rounding error from growing with the rows. */
export function oneBucket(rows: number): Buckets {
  const runs: Run[] = [];
  inChunks(rows, (from, to) => runs.push({ bucket: 0, from, to, base: 0, offsets: undefined }));
  return { count: 1, runs, areInOrder: false };
}

export function bucketsFor({ actual, order, series }: Observations): Buckets {
  if (!order) return randomBuckets(actual.length);
  const stretches = stretchesOf(series, actual.length);
  if (stretches.length >= MANY_SERIES) {
    const count = Math.min(MAX_BUCKETS, stretches.length);
    const dealt = shuffle(Uint32Array.from(stretches.keys()), seededDraws());
    const runs = stretches.map(({ from, to }, at) => ({
      bucket: dealt[at] % count,
      from,
      to,
      base: 0,
      offsets: undefined,
    }));
    return { count, runs, areInOrder: false };
  }
  // About √n blocks, each taking the same part of every series, so that errors which run together stay together.
  const longest = Math.max(...stretches.map(({ from, to }) => to - from));
  const count = Math.min(MAX_BUCKETS, longest, Math.max(MIN_BLOCKS, Math.round(Math.sqrt(longest))));
  const runs = stretches.flatMap(({ from, to }) => {
    const edge = (block: number) => from + Math.floor((block * (to - from)) / count);
    return Array.from({ length: count }, (_, bucket) => ({
      bucket,
      from: edge(bucket),
      to: edge(bucket + 1),
      base: 0,
      offsets: undefined,
    }));
  });
  return { count, runs, areInOrder: true };
}

/** File order may be a sort by the target, so neither blocks nor every nth row would do. */
function randomBuckets(rows: number): Buckets {
  const count = rows > MANY_ROWS ? BUCKETS_FOR_MANY : Math.min(MAX_BUCKETS, rows);
  const draw = seededDraws();
  const deal = (length: number) => {
    // Equal shares of every chunk would hide the differences between chunks.
    const evenly =
      rows <= CHUNK_ROWS &&
      shuffle(
        new Uint32Array(length).map((_, at) => at % count),
        draw,
      );
    const buckets = evenly || new Uint32Array(length).map(() => draw(count));
    return groupPositions(length, count, (position) => buckets[position]);
  };
  const runs: Run[] = [];
  let whole: Uint32Array[] | undefined;
  for (let base = 0; base < rows; base += CHUNK_ROWS) {
    const hands = rows - base < CHUNK_ROWS ? deal(rows - base) : (whole ??= deal(CHUNK_ROWS));
    const turn = draw(count);
    hands.forEach((offsets, at) =>
      runs.push({ bucket: (at + turn) % count, from: 0, to: offsets.length, base, offsets }),
    );
  }
  return { count, runs, areInOrder: false };
}
