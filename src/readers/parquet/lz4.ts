import { checkUnpackedSize } from "./damage";

const MIN_MATCH = 4;
/** The format ends a block with this many literal bytes, and its last match starts this far from the end. */
const [LAST_LITERALS, LAST_MATCH] = [5, 12];
const HADOOP_HEADER_BYTES = 8;

type Decoder = (block: Uint8Array, length: number) => Uint8Array;

/** The older of Parquet's two LZ4 codecs is blocks with Hadoop's sizes before each, or else one bare block. */
export function unpackLz4(input: Uint8Array, length: number, decode: Decoder): Uint8Array {
  const blocks = hadoopBlocks(input) ?? [{ block: input, size: blockSize(input) }];
  checkUnpackedSize(
    blocks.reduce((total, { size }) => total + size, 0),
    length,
  );
  const unpacked = blocks.map(({ block, size }) => decode(block, size));
  return unpacked.length === 1 ? unpacked[0] : Buffer.concat(unpacked);
}

function hadoopBlocks(input: Uint8Array) {
  const view = new DataView(input.buffer, input.byteOffset, input.length);
  const blocks = [];
  for (let at = 0; at + HADOOP_HEADER_BYTES < input.length;) {
    const [size, start] = [view.getUint32(at), at + HADOOP_HEADER_BYTES];
    at = start + view.getUint32(at + 4);
    const block = input.subarray(start, at);
    if (at > input.length || blockSize(block) !== size) break;
    blocks.push({ block, size });
    if (at === input.length) return blocks;
  }
  return undefined;
}

/** The size that a block unpacks to, or NaN if it is malformed. The decoder pads or cuts its output without a word. */
function blockSize(block: Uint8Array): number {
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
