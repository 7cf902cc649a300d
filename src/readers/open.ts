import { gunzipSync } from "node:zlib";
import type { Options } from "../core/choices";
import { InputError } from "../core/outcome";
import { inMemory, openBytes, readBytes, type Bytes } from "./bytes";
import { CsvTable } from "./csv/csv-table";
import { MAX_BYTES_IN_MEMORY, tooLargeForMemory } from "./limits";
import type { Source } from "./source";
import type { Table } from "./table";

const NOTEBOOK_START = /^\s*\{\s*"(cells|metadata|nbformat|nbformat_minor)"\s*:/;

/** Loaded on demand, so that other files do not wait for its libraries. */
const notebookReader = () => import("./notebook/open-notebook");

/** The content decides the format, not the name: standard input has none. The options pick a notebook's table. */
export async function openTable(source: Source, options: Options = {}): Promise<Table> {
  if (source.kind === "cells" || source.kind === "kernel")
    return (await notebookReader()).openNotebook(source, options);
  const given = openBytes(source);
  const [first, second] = readBytes(given, 0, 2);
  const bytes = first === 0x1f && second === 0x8b ? gunzip(given) : given;
  if (NOTEBOOK_START.test(new TextDecoder().decode(readBytes(bytes, 0, 256)))) {
    const { openNotebook, readIpynb } = await notebookReader();
    return openNotebook({ kind: "cells", cells: readIpynb(bytes) }, options);
  }
  if (options.cell !== undefined) throw new InputError("This is not a notebook, so there is no cell to choose.");
  return new CsvTable(bytes);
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
