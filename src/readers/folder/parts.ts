import { join } from "node:path";
import { aboutFile, InputError } from "../../core/report/outcome";
import { listed, quoted } from "../../core/report/words";
import type { JobRunner } from "../../threads/pool";
import { openBytes, type Bytes } from "../bytes/bytes";
import { unpacked } from "../bytes/gzip";
import { formatOf, ONE_TABLE_FORMATS } from "../formats";
import { MAX_BYTES_IN_MEMORY, tooLargeForMemory } from "../limits";
import { NoRowsError, type OpenOptions, type Table } from "../table";
import type { PartFile } from "./listing";

export interface Part extends PartFile {
  bytes: Bytes;
  table: Table;
  /** For each of the folder's columns: its index in this part, or the text that a `key=value` folder gives it. */
  sources: (number | string)[];
}

type OpenedPart = Omit<Part, "sources">;

const MAX_PREVIEWED_PARTS = 32;

const openRows = (bytes: Bytes, options: OpenOptions) => formatOf(bytes, ONE_TABLE_FORMATS).open(bytes, options);

/** Opens the parts that have rows, and lines their columns up. If `columnsMayGrow`, one that a part lacks is empty there. */
export async function openParts(folder: string, files: PartFile[], pool: JobRunner, columnsMayGrow: boolean) {
  const opened: OpenedPart[] = [];
  let bytesInMemory = 0;
  for (const file of files) {
    const part = await aboutFile(file.file, () => openPart(folder, file, pool));
    if (!part) continue;
    opened.push(part);
    if ("memory" in part.bytes && (bytesInMemory += part.bytes.size) > MAX_BYTES_IN_MEMORY) throw tooLargeForMemory();
  }
  if (opened.length === 0)
    throw new InputError("No part file has any rows. The table needs a row for each prediction.");

  const model = opened.find(({ table }) => hasHeader(table)) ?? opened[0];
  const names = columnsMayGrow ? [...new Set(opened.flatMap(({ table }) => table.names))] : model.table.names;
  const keys = model.partitions.map(({ key }) => key).filter((key) => !names.includes(key));
  const parts = opened.map((part) => ({
    ...part,
    sources: [
      ...(columnsMayGrow ? byName(part, names) : columnSources(part, model)),
      ...partitionValues(part, model, keys),
    ],
  }));
  return { names: [...names, ...keys], parts, preview: await previewOf(parts) };
}

async function openPart(folder: string, part: PartFile, pool: JobRunner): Promise<OpenedPart | undefined> {
  // Small files are not read at once here, as thousands of them would add up.
  const bytes = unpacked(openBytes({ kind: "file", path: join(folder, part.file) }, 0));
  if (bytes.size === 0) return undefined;
  try {
    return { ...part, bytes, table: await openRows(bytes, { pool, previewShare: 0 }) };
  } catch (error) {
    if (error instanceof NoRowsError) return undefined;
    throw error;
  }
}

/** Parts are opened again for it, as each one's share depends on how many turned out to have rows. */
async function previewOf(parts: Part[]): Promise<string[][]> {
  const count = Math.min(parts.length, MAX_PREVIEWED_PARTS);
  const preview: string[][] = [];
  for (let at = 0; at < count; at++) {
    const part = parts[Math.round((at * (parts.length - 1)) / Math.max(1, count - 1))];
    const table = await aboutFile(part.file, () => openRows(part.bytes, { previewShare: 1 / count }));
    for (const cells of table.preview) preview.push(linedUp(part, cells));
  }
  return preview;
}

/** A row of a part, as a row of the folder. */
export function linedUp({ sources }: Part, cells: string[]): string[] {
  return sources.map((source) => (typeof source === "string" ? source : (cells[source] ?? "")));
}

function hasHeader({ names }: Table): boolean {
  return names.some((name, index) => name !== String(index + 1));
}

/** By name; or by position for a part with no header, as when only the first has one. */
function columnSources(part: OpenedPart, model: OpenedPart): Part["sources"] {
  const [own, wanted] = [part.table.names, model.table.names];
  if (!hasHeader(part.table)) {
    if (own.length === wanted.length) return [...own.keys()];
    throw differing(`${part.file} has ${own.length} columns, and ${model.file} has ${wanted.length}`);
  }
  for (const [first, second] of [
    [model, part],
    [part, model],
  ]) {
    const names = new Set(second.table.names);
    const lacking = first.table.names.filter((name) => !names.has(name));
    if (lacking.length > 0)
      throw differing(`${first.file} has ${listed(lacking.map(quoted))}, and ${second.file} does not`);
  }
  return byName(part, wanted);
}

function byName({ table }: OpenedPart, wanted: string[]): Part["sources"] {
  const indices = new Map(table.names.map((name, index) => [name, index]));
  return wanted.map((name) => indices.get(name) ?? "");
}

function partitionValues(part: OpenedPart, model: OpenedPart, keys: string[]): string[] {
  const keysOf = ({ partitions }: OpenedPart) => partitions.map(({ key }) => key).join("/");
  if (keysOf(part) !== keysOf(model)) throw differing(`${part.file} and ${model.file} are not partitioned alike`);
  return part.partitions.filter(({ key }) => keys.includes(key)).map(({ value }) => value);
}

function differing(how: string): InputError {
  return new InputError(`The files do not have the same columns: ${how}. Evaluate one file, or write the parts again.`);
}
