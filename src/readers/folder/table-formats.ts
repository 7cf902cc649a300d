import { opendir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../core/report/outcome";
import { partitionOf } from "./names";

// These formats keep old or uncommitted files beside the current ones, and only a log tells them apart.

export const LOG_FOLDERS = { delta: "_delta_log", stream: "_spark_metadata" };

/** The log that says which of a folder's files count. */
export interface Log {
  kind: keyof typeof LOG_FOLDERS;
  /** The table's own folder. */
  root: string;
  /** The `key=value` folders from there to the one that was chosen, each with a slash after it. */
  prefix: string;
}

const MARKERS = new Set([...Object.values(LOG_FOLDERS), ".hoodie", "metadata"]);
/** Delta's own folders, and the random two-letter ones over which it can spread its parts. */
const DELTA_SUB_FOLDER = /^(_delta_log|_change_data|[a-zA-Z\d]{2})$/;

/** Whether an entry of this name may make its folder a table with a log. */
export function mayBeLog(name: string): boolean {
  return MARKERS.has(name);
}

/** Finds the log of the table that `folder` is, or is a partition of. Refuses a table whose log is not followed. */
export async function findLog(folder: string): Promise<Log | undefined> {
  const below: string[] = [];
  for (let root = await realpath(folder); ; root = dirname(root)) {
    const [delta, stream, hudi, iceberg] = await Promise.all([
      exists(join(root, LOG_FOLDERS.delta)),
      exists(join(root, LOG_FOLDERS.stream)),
      exists(join(root, ".hoodie")),
      [undefined, "data", "metadata"].includes(below[0]) && isIceberg(root),
    ]);
    if ((delta || stream) && below.every(partitionOf))
      return { kind: delta ? "delta" : "stream", root, prefix: below.map((name) => `${name}/`).join("") };
    if (delta && DELTA_SUB_FOLDER.test(below[0]))
      throw new InputError(`The folder is inside a Delta table. Choose the table's own folder, ${root}.`);
    if (hudi || iceberg) throw notFollowed(hudi ? "Hudi" : "Iceberg", root);
    if (root === dirname(root)) return undefined;
    below.unshift(basename(root));
  }
}

/** A line of PySpark that saves a table's current rows as plain Parquet. */
export function exportLine(format: string, root: string): string {
  return `spark.read.format("${format.toLowerCase()}").load(${JSON.stringify(root)}).write.parquet("exported")`;
}

export function notFollowed(format: "Hudi" | "Iceberg", root: string): InputError {
  // A table in a catalog cannot be loaded by its path.
  const line = format === "Hudi" ? exportLine(format, root) : 'spark.table("its.name").write.parquet("exported")';
  return new InputError(
    `The folder belongs to an Apache ${format} table, whose files may hold old or deleted rows. ` +
      `Export the table, and evaluate that: ${line}`,
  );
}

export function exists(path: string): Promise<boolean> {
  return stat(path).then(Boolean, () => false);
}

async function isIceberg(root: string): Promise<boolean> {
  for await (const { name } of await opendir(join(root, "metadata")).catch(() => []))
    if (/^(v\d+|\d+-[\da-f-]{36})(\.gz)?\.metadata\.json(\.gz)?$/.test(name)) return true;
  return false;
}
