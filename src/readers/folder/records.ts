import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { InputError } from "../../core/report/outcome";
import { quoted } from "../../core/report/words";
import { openBytes } from "../bytes/bytes";
import type { PartFile } from "./listing";
import { missingParts, namesOf, unfinished } from "./unfinished";

/** Holds the parts that have rows to what their writer recorded. A record that cannot be read says nothing. */
export async function checkRecords(folder: string, records: PartFile[], parts: PartFile[]): Promise<void> {
  const files = new Set(parts.map(({ file }) => file));
  const recorded = new Set(records.map(({ file }) => file));
  for (const record of recorded) {
    const name = posix.basename(record);
    const prefix = record.slice(0, -name.length);
    const [, kind, job] = name.split("_");
    const beside = (names: string[]) => names.map((file) => posix.join(prefix, file.replaceAll("\\", "/")));
    const own = () => [...files].filter((file) => file.startsWith(prefix));
    if (kind === "metadata") {
      const listed = new Set(beside(await listedIn(join(folder, record)).catch(() => [])));
      const missing = [...listed].filter((file) => !files.has(file));
      if (missing.length > 0) throw missingParts(namesOf(missing), `${quoted(record)} lists its parts`);
      if (listed.size > 0)
        checkNoneStale(
          own().filter((file) => !listed.has(file)),
          record,
        );
    } else if (kind === "committed") {
      const removed = beside(await removedIn(join(folder, record)).catch(() => []));
      checkNoneStale(
        removed.filter((file) => files.has(file)),
        record,
      );
    } else if (!recorded.has(`${prefix}_committed_${job}`) && own().some((file) => file.includes(`-tid-${job}-`)))
      throw unfinished(`it has ${quoted(record)} and no "_committed_${job}"`);
  }
}

function checkNoneStale(stale: string[], record: string): void {
  if (stale.length === 0) return;
  throw new InputError(
    `By ${quoted(record)}, the table does not include ${namesOf(stale)}. ` +
      `Remove what is left from an earlier write, or remove ${quoted(record)} if every part belongs.`,
  );
}

async function listedIn(path: string): Promise<string[]> {
  const { readMetadata } = await import("../parquet/footer");
  const { row_groups: groups } = readMetadata(openBytes({ kind: "file", path }));
  return groups.flatMap(({ num_rows: rows, columns }) => (rows > 0 && columns[0].file_path) || []);
}

async function removedIn(path: string): Promise<string[]> {
  return (JSON.parse(await readFile(path, "utf8")) as { removed: unknown[] }).removed.map(String);
}
