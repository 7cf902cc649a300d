import { readVarInt } from "hyparquet/src/thrift.js";

const MAX_WIDTH = 32;
/** With the bits of a byte that is partly used, a wider value does not fit in one word. */
const MAX_WORD_WIDTH = 25;

export function readerOf({ buffer, byteOffset, length }: Uint8Array) {
  return { view: new DataView(buffer, byteOffset, length), offset: 0 };
}

/**
 * Decodes levels or dictionary indices, which are runs of repeated or of bit-packed values. All must be below `limit`.
 * hyparquet's decoder checks nothing: it reads on into the bytes that follow, and writes as many values as a run claims.
 */
export function readRuns(bytes: Uint8Array, width: number, count: number, limit: number): Uint32Array {
  if (width > MAX_WIDTH) throw new Error("a page's values are too wide");
  const values = new Uint32Array(count);
  const reader = readerOf(bytes);
  for (let filled = 0; filled < count;) {
    const header = readVarInt(reader);
    const isPacked = (header & 1) === 1;
    const claimed = (header >>> 1) * (isPacked ? 8 : 1);
    const end = Math.min(count, filled + claimed);
    const size = Math.ceil((width * (isPacked ? claimed : 1)) / 8);
    // Some writers leave out the padding of the last eight values.
    const needed = isPacked ? Math.ceil((width * Math.max(end - filled, claimed - 7)) / 8) : size;
    if (claimed === 0 || reader.offset + needed > bytes.length) throw new Error("a page has too few values");
    let largest;
    if (isPacked) largest = unpack(bytes, reader.offset, width, values, filled, end);
    else values.fill((largest = littleEndian(bytes, reader.offset, size)), filled, end);
    if (largest >= limit) throw new Error("a level or a dictionary index is out of range");
    reader.offset += size;
    filled = end;
  }
  return values;
}

/** Gives the largest value. */
function unpack(bytes: Uint8Array, offset: number, width: number, into: Uint32Array, from: number, to: number): number {
  let largest = 0;
  if (width > MAX_WORD_WIDTH) {
    for (let at = from, bit = 0; at < to; at++, bit += width) {
      const word = littleEndian(bytes, offset + Math.floor(bit / 8), Math.ceil(((bit % 8) + width) / 8));
      into[at] = (word / 2 ** (bit % 8)) % 2 ** width;
      largest = Math.max(largest, into[at]);
    }
    return largest;
  }
  const mask = (1 << width) - 1;
  for (let at = from, word = 0, held = 0; at < to; at++, word >>>= width, held -= width) {
    for (; held < width; held += 8) word |= bytes[offset++] << held;
    const value = (into[at] = word & mask);
    if (value > largest) largest = value;
  }
  return largest;
}

function littleEndian(bytes: Uint8Array, offset: number, size: number): number {
  let value = 0;
  while (size-- > 0) value = value * 256 + bytes[offset + size];
  return value;
}
