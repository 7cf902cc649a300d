import { CHUNK_ROWS, SLICE_ROWS } from "../kernels/chunk";
import { groupPositions, stretchesOf, type Observations } from "../data/observations";
import { seededDraws, shuffle } from "../statistics/random";

/** Rows of one chunk that go to one bucket: those at its order's entries `from` to just before `to`. */
export interface Run {
  bucket: number;
  from: number;
  to: number;
}

/** How one chunk's rows are dealt out. */
export interface Deal {
  /** The chunk's rows, from 0, run after run. */
  order: Uint32Array;
  runs: Run[];
}

/** Sums are kept for each bucket. Leaving buckets out in turn gives every metric's uncertainty without another pass. */
export interface Buckets {
  count: number;
  /** One for each chunk. */
  deals: Deal[];
  /** Whether neighbouring buckets are neighbours in time. */
  areInOrder: boolean;
}

const MAX_BUCKETS = 200;
const MIN_BLOCKS = 8;
/** With this many series, they are the units that vary, and not stretches of time. */
const MANY_SERIES = 30;
/** Fewer buckets make longer runs, which are quicker. With so many rows, the intervals are slim either way. */
const [MANY_ROWS, BUCKETS_FOR_MANY] = [500_000, 32];

const AS_THEY_COME = new Uint32Array(CHUNK_ROWS).map((_, at) => at);

/** Deals out stretches of positions, which follow each other from 0. Short runs keep rounding error from growing with the rows. */
function dealStretches(stretches: Run[]): Deal[] {
  const deals: Deal[] = [];
  for (const { bucket, from, to } of stretches) {
    for (let start = from, end; start < to; start = end) {
      const base = start - (start % CHUNK_ROWS);
      end = Math.min(to, start + SLICE_ROWS, base + CHUNK_ROWS);
      const deal = (deals[base / CHUNK_ROWS] ??= { order: AS_THEY_COME, runs: [] });
      deal.runs.push({ bucket, from: start - base, to: end - base });
    }
  }
  return deals;
}

/** For sums that need no uncertainty. */
export function oneBucket(rows: number): Buckets {
  return { count: 1, deals: dealStretches([{ bucket: 0, from: 0, to: rows }]), areInOrder: false };
}

/** Models mostly have as many rows as each other, and then the same buckets. */
let latest: { rows: number; buckets: Buckets } | undefined;

export function bucketsFor({ actual: { length: rows }, order, series }: Observations): Buckets {
  if (!order) return (latest = latest?.rows === rows ? latest : { rows, buckets: randomBuckets(rows) }).buckets;
  const stretches = stretchesOf(series, rows);
  if (stretches.length >= MANY_SERIES) {
    const count = Math.min(MAX_BUCKETS, stretches.length);
    const dealt = shuffle(Uint32Array.from(stretches.keys()), seededDraws());
    const whole = stretches.map(({ from, to }, at) => ({ bucket: dealt[at] % count, from, to }));
    return { count, deals: dealStretches(whole), areInOrder: false };
  }
  // About √n blocks, each taking the same part of every series, so that errors which run together stay together.
  const longest = Math.max(...stretches.map(({ from, to }) => to - from));
  const count = Math.min(MAX_BUCKETS, longest, Math.max(MIN_BLOCKS, Math.round(Math.sqrt(longest))));
  const blocks = stretches.flatMap(({ from, to }) => {
    const edge = (block: number) => from + Math.floor((block * (to - from)) / count);
    return Array.from({ length: count }, (_, bucket) => ({ bucket, from: edge(bucket), to: edge(bucket + 1) }));
  });
  return { count, deals: dealStretches(blocks), areInOrder: true };
}

/** File order may be a sort by the target, so neither blocks nor every nth row would do. */
function randomBuckets(rows: number): Buckets {
  const count = rows > MANY_ROWS ? BUCKETS_FOR_MANY : Math.min(MAX_BUCKETS, rows);
  const draw = seededDraws();
  const dealHands = (length: number) => {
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
  const deals: Deal[] = [];
  let whole: Uint32Array[] | undefined;
  for (let base = 0; base < rows; base += CHUNK_ROWS) {
    const hands = rows - base < CHUNK_ROWS ? dealHands(rows - base) : (whole ??= dealHands(CHUNK_ROWS));
    const turn = draw(count);
    let to = 0;
    const runs = hands.map(({ length }, at) => ({ bucket: (at + turn) % count, from: to, to: (to += length) }));
    // The hands are views of one array.
    deals.push({ order: new Uint32Array(hands[0].buffer), runs });
  }
  return { count, deals, areInOrder: false };
}
