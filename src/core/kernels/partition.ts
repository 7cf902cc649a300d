import type { UnitStretches } from "../data/dependence";
import { groupPositions, type Stretch } from "../data/positions";
import { seededDraws, shuffle } from "../statistics/random";
import { CHUNK_ROWS, SLICE_ROWS } from "./chunk";

/** Rows of one chunk that go to one bucket: those at the entries `from` to just before `to` of its order. */
export interface Run extends Stretch {
  bucket: number;
}

/** Which bucket each row is in: for each chunk, its rows from 0, run after run. */
export type Partition = { order: Uint32Array; runs: Run[] }[];

const IN_FILE_ORDER = new Uint32Array(CHUNK_ROWS).map((_, at) => at);

/** For stretches that follow each other from 0. Short runs keep rounding error from growing with the rows. */
export function partitionStretches(stretches: UnitStretches): Partition {
  const partition: Partition = [];
  for (const { unit, from, to } of stretches) {
    for (let start = from, end; start < to; start = end) {
      const base = start - (start % CHUNK_ROWS);
      end = Math.min(to, start + SLICE_ROWS, base + CHUNK_ROWS);
      const chunk = (partition[base / CHUNK_ROWS] ??= { order: IN_FILE_ORDER, runs: [] });
      chunk.runs.push({ bucket: unit, from: start - base, to: end - base });
    }
  }
  return partition;
}

function chunkOf(members: Uint32Array[], shift = 0): Partition[number] {
  let to = 0;
  const runs = members.map(({ length }, at) => ({
    bucket: (at + shift) % members.length,
    from: to,
    to: (to += length),
  }));
  return { order: new Uint32Array(members[0].buffer), runs: runs.filter((run) => run.to > run.from) };
}

export function partitionBy(bucketOf: Uint32Array, buckets: number): Partition {
  return Array.from({ length: Math.ceil(bucketOf.length / CHUNK_ROWS) }, (_, chunk) => {
    const own = bucketOf.subarray(chunk * CHUNK_ROWS, (chunk + 1) * CHUNK_ROWS);
    return chunkOf(groupPositions(own.length, buckets, (position) => own[position]));
  });
}

/** Whole chunks share one draw, and each starts its buckets at another number. */
export function partitionAtRandom(rows: number, buckets: number): Partition {
  const draw = seededDraws();
  const drawMembers = (length: number) => {
    // Equal shares of every chunk would hide the differences between chunks, so only a lone chunk has them.
    const bucketOf = new Uint32Array(length).map((_, at) => (rows <= CHUNK_ROWS ? at % buckets : draw(buckets)));
    if (rows <= CHUNK_ROWS) shuffle(bucketOf, draw);
    return groupPositions(length, buckets, (position) => bucketOf[position]);
  };
  const partition: Partition = [];
  let ofWholeChunk: Uint32Array[] | undefined;
  for (let base = 0; base < rows; base += CHUNK_ROWS) {
    const members = rows - base < CHUNK_ROWS ? drawMembers(rows - base) : (ofWholeChunk ??= drawMembers(CHUNK_ROWS));
    const shift = draw(buckets);
    partition.push(chunkOf(members, shift));
  }
  return partition;
}

/** Calls `visit` with the positions in each run, which hold only until it returns. */
export function positionsInRuns(partition: Partition, visit: (bucket: number, positions: Uint32Array) => void): void {
  const positions = new Uint32Array(CHUNK_ROWS);
  partition.forEach(({ order, runs }, chunk) => {
    for (let at = 0; at < order.length; at++) positions[at] = chunk * CHUNK_ROWS + order[at];
    for (const { bucket, from, to } of runs) visit(bucket, positions.subarray(from, to));
  });
}
