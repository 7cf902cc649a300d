import type { DecodedArray, Encoding, SchemaElement } from "hyparquet";
import { alpDecode } from "hyparquet/src/alp.js";
import { deltaBinaryUnpack, deltaByteArray, deltaLengthByteArray } from "hyparquet/src/delta.js";
import { byteStreamSplit } from "hyparquet/src/encoding.js";
import { readPlain } from "hyparquet/src/plain.js";
import { readVarInt } from "hyparquet/src/thrift.js";
import { readerOf, readRuns } from "./runs";

type Reader = ReturnType<typeof readerOf>;

/** Decodes exactly `count` values. hyparquet's decoders trust the counts, and may read past the page. */
export function readValues(bytes: Uint8Array, encoding: Encoding, count: number, element: SchemaElement): DecodedArray {
  if (count === 0) return [];
  const reader = readerOf(bytes);
  if (encoding === "RLE" && element.type === "BOOLEAN")
    return Array.from(readRuns(lengthPrefixed(bytes), 1, count, 2), Boolean);
  // A dictionary's count has no other bound, and memory is set aside for it.
  if (encoding === "PLAIN" && count > bytes.length * 8) throw wrongCount();
  const values = decode(reader, encoding, count, element);
  if (reader.offset > bytes.length) throw wrongCount();
  const rest = bytes.subarray(reader.offset);
  // fastparquet pads its pages with zeros.
  if (encoding === "PLAIN" && rest.some(Boolean)) throw wrongCount();
  if (encoding === "BYTE_STREAM_SPLIT" && rest.length > 0) throw wrongCount();
  return values;
}

/** The bytes whose length the first four give. */
export function lengthPrefixed(bytes: Uint8Array): Uint8Array {
  const end = 4 + readerOf(bytes).view.getUint32(0, true);
  if (end > bytes.length) throw wrongCount();
  return bytes.subarray(4, end);
}

function decode(reader: Reader, encoding: Encoding, count: number, element: SchemaElement): DecodedArray {
  const { type = "BYTE_ARRAY", type_length: length } = element;
  if (encoding === "PLAIN") return readPlain(reader, type, count, length);
  if (encoding === "BYTE_STREAM_SPLIT") return byteStreamSplit(reader, count, type, length);
  if (encoding === "ALP") return alpDecode(reader, count, type);
  if (encoding === "DELTA_BINARY_PACKED" && (type === "INT32" || type === "INT64"))
    return readDeltas(reader, type === "INT32" ? new Int32Array(count) : new BigInt64Array(count));
  if (!/^DELTA.*BYTE_ARRAY$/.test(encoding) || !type.endsWith("BYTE_ARRAY"))
    throw new Error(`a page of ${type} has the encoding ${encoding}`);
  const hasPrefixes = encoding === "DELTA_BYTE_ARRAY";
  checkLengths({ ...reader }, count, hasPrefixes);
  const values = new Array<Uint8Array>(count);
  (hasPrefixes ? deltaByteArray : deltaLengthByteArray)(reader, count, values);
  return values;
}

function readDeltas<Values extends Int32Array | BigInt64Array>(reader: Reader, into: Values): Values {
  const ahead = { ...reader };
  const [blockSize, miniblocks, count] = [readVarInt(ahead), readVarInt(ahead), readVarInt(ahead)];
  if (!(blockSize > 0 && blockSize % 128 === 0 && miniblocks > 0 && (blockSize / miniblocks) % 32 === 0))
    throw new Error("a page's blocks have an impossible size");
  if (count !== into.length) throw wrongCount();
  const skipNumber = () => void readVarInt(ahead);
  skipNumber();
  for (let left = count - 1; left > 0;) {
    skipNumber();
    const widthsAt = ahead.offset;
    ahead.offset += miniblocks;
    for (let at = 0; at < miniblocks && left > 0; at++, left -= blockSize / miniblocks) {
      const width = ahead.view.getUint8(widthsAt + at);
      // DuckDB takes the differences of 32-bit values in 64 bits, which need one more.
      if (width > (into instanceof Int32Array ? 33 : 64)) throw new Error("a page's values are too wide");
      ahead.offset += (width * blockSize) / miniblocks / 8;
    }
  }
  deltaBinaryUnpack(reader, count, into);
  // Some writers leave out the padding of the last block.
  reader.offset = Math.min(reader.offset, reader.view.byteLength);
  return into;
}

/** Each text is a prefix of the one before it, and bytes of its own. */
function checkLengths(reader: Reader, count: number, hasPrefixes: boolean): void {
  const prefixes = new Int32Array(count);
  if (hasPrefixes) readDeltas(reader, prefixes);
  const lengths = readDeltas(reader, new Int32Array(count));
  for (let at = 0, previous = 0; at < count; previous = prefixes[at] + lengths[at++]) {
    reader.offset += lengths[at];
    if (prefixes[at] < 0 || prefixes[at] > previous || lengths[at] < 0 || reader.offset > reader.view.byteLength)
      throw new Error("a text has an impossible length");
  }
}

export function wrongCount(): Error {
  return new Error("a page does not have as many values as its header says");
}
