import { Dependence } from "../data/dependence";
import { remembering } from "../data/remembering";
import { partitionAtRandom, partitionBy, partitionStretches, type Partition } from "../kernels/partition";

/** Sums are kept for each bucket. Leaving buckets out in turn gives every metric's uncertainty without another pass. */
export interface Buckets {
  count: number;
  partition: Partition;
  /** Whether neighbouring buckets are neighbours in time. */
  areInOrder: boolean;
}

const MAX_BUCKETS = 200;
/** Fewer buckets make longer runs, which are quicker. With so many rows, the intervals are slim either way. */
const [MANY_ROWS, BUCKETS_FOR_MANY] = [500_000, 32];

/** For sums that need no uncertainty. */
export function oneBucket(rows: number): Buckets {
  return { count: 1, partition: partitionStretches([{ unit: 0, from: 0, to: rows }]), areInOrder: false };
}

export function bucketsFor(dependence: Dependence | undefined, rows: number): Buckets {
  const units = dependence?.units();
  if (!units) return randomBuckets(rows);
  const { count, areInOrder } = units;
  return {
    count,
    areInOrder,
    partition: "of" in units ? partitionBy(units.of, count) : partitionStretches(units.stretches),
  };
}

/** File order may be a sort by the target, so neither blocks nor every nth row would do. Models mostly share these. */
const randomBuckets = remembering((rows: number): Buckets => {
  const count = rows > MANY_ROWS ? BUCKETS_FOR_MANY : Math.min(MAX_BUCKETS, rows);
  return { count, partition: partitionAtRandom(rows, count), areInOrder: false };
}, 1);
