const MIN_MATCH = 4;
/** The format ends a block with this many literal bytes, and its last match starts this far from the end. */
const [LAST_LITERALS, LAST_MATCH] = [5, 12];
const HADOOP_HEADER_BYTES = 8;

/** The size that a block unpacks to, or NaN if it is malformed. The decoder pads or cuts its output without a word. */
export function lz4Size(block: Uint8Array): number {
  let [at, size, matchStart, matchEnd] = [0, 0, -Infinity, -Infinity];
  const extended = (length: number) => {
    if (length === 15)
      do length += block[at];
      while (block[at++] === 255);
    return length;
  };
  while (at < block.length) {
    const token = block[at++];
    const literals = extended(token >> 4);
    at += literals;
    size += literals;
    if (at === block.length) return size - matchEnd >= LAST_LITERALS && size - matchStart >= LAST_MATCH ? size : NaN;
    at += 2;
    matchStart = size;
    matchEnd = size += extended(token & 15) + MIN_MATCH;
  }
  return NaN;
}

/** The older codec is blocks with Hadoop's sizes before each, or else one bare block. */
export function hadoopLz4Size(input: Uint8Array): number {
  const view = new DataView(input.buffer, input.byteOffset, input.length);
  let [at, size] = [0, 0];
  while (at + HADOOP_HEADER_BYTES < input.length) {
    const [claimed, start] = [view.getUint32(at), at + HADOOP_HEADER_BYTES];
    at = start + view.getUint32(at + 4);
    if (at > input.length || lz4Size(input.subarray(start, at)) !== claimed) break;
    size += claimed;
    if (at === input.length) return size;
  }
  return lz4Size(input);
}
