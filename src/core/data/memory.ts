/** From this many rows, passes are worth sharing between threads. */
export const SHARED_LENGTH = 600_000;

/** A long array is made in memory that threads can share. */
export function allocate(length: number): Float64Array {
  return length < SHARED_LENGTH ? new Float64Array(length) : new Float64Array(new SharedArrayBuffer(8 * length));
}

/** Memory that is not shared is copied to each thread that gets it. */
export function isShared({ buffer }: ArrayBufferView): boolean {
  return buffer instanceof SharedArrayBuffer;
}

/** Gives a function that copies an array into shared memory, once however often it is asked. */
export function sharedCopier() {
  const copies = new Map<unknown, unknown>();
  return <Values extends Float64Array | Uint32Array>(values: Values): Values => {
    if (isShared(values)) return values;
    if (!copies.has(values)) {
      const memory = new SharedArrayBuffer(values.byteLength);
      const copy = values instanceof Float64Array ? new Float64Array(memory) : new Uint32Array(memory);
      copy.set(values);
      copies.set(values, copy);
    }
    return copies.get(values) as Values;
  };
}
