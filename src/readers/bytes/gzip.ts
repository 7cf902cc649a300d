import { gunzipSync } from "node:zlib";
import { InputError } from "../../core/report/outcome";
import { inMemory, readBytes, type Bytes } from "./bytes";
import { MAX_BYTES_IN_MEMORY, tooLargeForMemory } from "../limits";

/** The bytes as they are, unless they are gzip. */
export function unpacked(bytes: Bytes): Bytes {
  const [first, second] = readBytes(bytes, 0, 2);
  return first === 0x1f && second === 0x8b ? gunzip(bytes) : bytes;
}

function gunzip(bytes: Bytes): Bytes {
  if (bytes.size > MAX_BYTES_IN_MEMORY) throw tooLargeForMemory();
  const packed = readBytes(bytes, 0, bytes.size);
  try {
    // Shared however small, as it may be one of many parts.
    return inMemory(gunzipSync(packed, { maxOutputLength: MAX_BYTES_IN_MEMORY, chunkSize: 1 << 20 }), 0);
  } catch (error) {
    if (error instanceof RangeError) throw tooLargeForMemory();
    throw new InputError("The gzip file is damaged or not fully written. Pack it again, or wait for it to finish.");
  }
}
