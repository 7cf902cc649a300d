/**
 * Room for a job's columns, lent until the thread that asked has copied them. Fresh arrays for each job would make
 * hundreds of megabytes of garbage, and collecting that takes a twentieth of the time to read a file.
 */
export interface Slab {
  /** Holds 1 while the slab is in use. */
  isLent: Int32Array;
  values: Float64Array;
}

/** More than are usually on their way between threads. One that never comes back just drops off the list. */
const MAX_KEPT = 8;
const kept: Slab[] = [];

/** Its values are left over from earlier jobs. */
export function borrowSlab(length: number): Slab {
  const free = kept.find(({ isLent, values }) => values.length >= length && Atomics.load(isLent, 0) === 0);
  const slab = free ?? newSlab(Math.ceil(1.1 * length));
  Atomics.store(slab.isLent, 0, 1);
  return slab;
}

/** From any thread. */
export function returnSlab({ isLent }: Slab): void {
  Atomics.store(isLent, 0, 0);
}

function newSlab(length: number): Slab {
  const memory = new SharedArrayBuffer(8 * (length + 1));
  const slab = { isLent: new Int32Array(memory, 0, 1), values: new Float64Array(memory, 8) };
  if (kept.push(slab) > MAX_KEPT) kept.shift();
  return slab;
}
