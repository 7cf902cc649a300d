import { gunzipSync } from "node:zlib";
import { InputError } from "../core/outcome";
import { inMemory, openBytes, readBytes, type Bytes } from "./bytes";
import { CsvTable } from "./csv/csv-table";
import { MAX_BYTES_IN_MEMORY, tooLargeForMemory } from "./limits";
import type { Source } from "./source";
import type { Table } from "./table";

/** The content decides the format, not the name: standard input has none. */
export function openTable(source: Source): Promise<Table> {
  const bytes = openBytes(source);
  const [first, second] = readBytes(bytes, 0, 2);
  return Promise.resolve(new CsvTable(first === 0x1f && second === 0x8b ? gunzip(bytes) : bytes));
}

function gunzip(bytes: Bytes): Bytes {
  if (bytes.size > MAX_BYTES_IN_MEMORY) throw tooLargeForMemory();
  const packed = readBytes(bytes, 0, bytes.size);
  try {
    return inMemory(gunzipSync(packed, { maxOutputLength: MAX_BYTES_IN_MEMORY, chunkSize: 1 << 20 }));
  } catch (error) {
    if (error instanceof RangeError) throw tooLargeForMemory();
    throw new InputError("The gzip file is damaged or not fully written. Pack it again, or wait for it to finish.");
  }
}
