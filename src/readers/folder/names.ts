import { posix } from "node:path";
import { extensionOf, LOOSE_EXTENSIONS, SURE_EXTENSIONS } from "../formats";

export interface Partition {
  key: string;
  value: string;
}

const PART_NAME = /^part[-_.]?\d/i;
const SERIAL = /[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}|[\da-f]{16,}|\d+/gi;
/** What is numbered like parts, but predicts the same rows over again. */
const RIVALS = /(^|[^a-z])(model|run|v|version|epoch|seed|trial|exp|experiment|submission)[-_. ]?#/;
const HIVE_NULL = "__HIVE_DEFAULT_PARTITION__";

/** `_SUCCESS`, `_metadata`, `_temporary`, checksums and hidden files. */
export function isBookkeeping(name: string): boolean {
  return /^\.|^_[^=]*$|\.crc$/.test(name);
}

export function mayBePart(name: string): boolean {
  const extension = extensionOf(name);
  if (SURE_EXTENSIONS.includes(extension)) return true;
  // Dask writes `0.part`, and Hive `000000_0`. Without a number, these are more likely notes or licences.
  return /\d/.test(name) && ([...LOOSE_EXTENSIONS, "part"].includes(extension) || /^[^.]*(\.gz)?$/i.test(name));
}

/** Whether the name alone says that this is one part of a table. */
export function isNamedAsPart(name: string): boolean {
  return PART_NAME.test(name);
}

/** Parts differ in their serial numbers alone. `train.csv` and `test.csv` are two tables, even with the same columns. */
export function arePartsOfOneTable(files: string[]): boolean {
  const shapes = new Set(files.map((file) => shapeOf(posix.basename(file))));
  const areApart = new Set(files.map((file) => posix.dirname(file))).size === files.length;
  return shapes.size === 1
    ? areApart || !RIVALS.test([...shapes][0])
    : areApart && files.every((file) => file.includes("/"));
}

/** What the names of one table's parts have in common. */
export function shapeOf(name: string): string {
  return isNamedAsPart(name) ? "part" : name.toLowerCase().replace(/\.gz$/, "").replace(SERIAL, "#");
}

/** Reads a folder name such as `region=north%20east`. */
export function partitionOf(name: string): Partition | undefined {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(name) ?? [];
  return key ? { key: unescaped(key), value: value === HIVE_NULL ? "" : unescaped(value) } : undefined;
}

export function unescaped(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll("%", ""), "hex").toString());
}
