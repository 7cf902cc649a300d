import { readFile } from "node:fs/promises";
import { parquetReadObjects } from "hyparquet";
import { inMemory } from "../bytes/bytes";
import { loadCodecs } from "./codecs";
import { readMetadata } from "./footer";

/** A small file's rows as objects, with their structs, lists and maps. Columns that it lacks are left out. */
export async function readObjects(path: string, wanted: string[]): Promise<object[]> {
  const memory = new Uint8Array(await readFile(path));
  const metadata = readMetadata(inMemory(memory, Infinity));
  const chunks = metadata.row_groups.flatMap(({ columns }) => columns.flatMap((column) => column.meta_data ?? []));
  const columns = wanted.filter((name) => chunks.some((chunk) => chunk.path_in_schema[0] === name));
  return parquetReadObjects({ file: memory.buffer, metadata, columns, compressors: await loadCodecs(chunks) });
}
