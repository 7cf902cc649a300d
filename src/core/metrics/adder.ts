import { CHUNK_ROWS, inChunks, overChunk } from "../kernels/chunk";
import type { Summary } from "./summary";

/** Totals over some rows, which merge by adding. */
export type Totals = Record<string, number>;

export interface Adder<Result extends Totals, Given = unknown> {
  /** What `add` needs of the summary. It is asked for before the pass, as it may take a pass of its own. */
  given(summary: Summary): Given;
  /** Adds up the chunk's rows `order[from]` to `order[to − 1]`. `base` is the position of the chunk's first row. */
  add(given: Given, from: number, to: number, base: number): Result;
}

const order = new Uint32Array(CHUNK_ROWS);

export function adder<Given, Result extends Totals>(
  given: (summary: Summary) => Given,
  makeAdd: (
    rows: Record<"actual" | "predicted" | "weight", Float64Array> & { order: Uint32Array },
  ) => Adder<Result, Given>["add"],
): Adder<Result, Given> {
  return { given, add: overChunk((rows) => makeAdd({ ...rows, order })) };
}

/** An adder's totals for each bucket, in the order of `keys`. */
export interface BucketSums {
  keys: string[];
  buckets: Float64Array[];
}

const bucketSumsByAdder = new Map<Adder<Totals>, (summary: Summary) => BucketSums>();

/** For `Summary.once`: the same function each time for one adder. */
export function bucketSums(adder: Adder<Totals>): (summary: Summary) => BucketSums {
  const compute = bucketSumsByAdder.get(adder) ?? ((summary: Summary) => addUp(summary, adder));
  bucketSumsByAdder.set(adder, compute);
  return compute;
}

function addUp(summary: Summary, adder: Adder<Totals>): BucketSums {
  const { count, deals } = summary.buckets;
  const given = adder.given(summary);
  const keys = Object.keys(adder.add(given, 0, 0, 0));
  const buckets = Array.from({ length: count }, () => new Float64Array(keys.length));
  inChunks(summary.data, (base, rows) => {
    const deal = deals[base / CHUNK_ROWS];
    order.set(deal.order.subarray(0, rows));
    for (const { bucket, from, to } of deal.runs) addInto(buckets[bucket], adder.add(given, from, to, base));
  });
  return { keys, buckets };
}

function addInto(totals: Float64Array, part: Totals): void {
  const values = Object.values(part);
  for (let at = 0; at < values.length; at++) totals[at] += values[at];
}
