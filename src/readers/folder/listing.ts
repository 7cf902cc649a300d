import { opendir, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../core/outcome";
import { formatCount, listed, quoted } from "../../core/words";
import { explainFileError } from "../bytes";
import { MAX_FOLDER_ENTRIES, MAX_PARTS } from "../limits";
import { arePartsOfOneTable, isBookkeeping, mayBePart, naturally, partitionOf, type Partition } from "./names";

export interface PartFile {
  /** From the folder, with forward slashes. */
  file: string;
  size: number;
  /** Differs whenever the content does. */
  version: string;
  /** What its `key=value` folders say of all its rows. */
  partitions: Partition[];
}

export interface Listing {
  /** In natural order. */
  parts: PartFile[];
  /** Files and folders that a user may have expected to be read. */
  strangers: string[];
}

/** Finds a folder's part files without opening them. Refuses a folder that is not one table. */
export async function listParts(folder: string): Promise<Listing> {
  const parts: PartFile[] = [];
  const strangers: string[] = [];
  let entries = 0;

  async function visit(prefix: string, partitions: Partition[]): Promise<void> {
    for await (const entry of await opendir(join(folder, prefix), { bufferSize: 256 })) {
      if (++entries > MAX_FOLDER_ENTRIES) throw tooMany(MAX_FOLDER_ENTRIES, "files");
      const { name } = entry;
      const file = prefix + name;
      if (isBookkeeping(name)) continue;
      const partition = partitionOf(name);
      const stats = partition || mayBePart(name) ? await stat(join(folder, file), { bigint: true }) : undefined;
      if (partition && stats?.isDirectory()) await visit(`${file}/`, [...partitions, partition]);
      else if (!stats?.isFile() || !mayBePart(name)) strangers.push(file);
      else if (stats.size > 0) parts.push({ file, size: Number(stats.size), version: fileVersion(stats), partitions });
      if (parts.length > MAX_PARTS) throw tooMany(MAX_PARTS, "part files");
    }
  }

  await visit("", []).catch((error: Error) => Promise.reject(explainFileError(error)));
  if (parts.length === 0)
    throw new InputError(
      "The folder has no CSV or Parquet part files. Choose a file, or the folder that holds the parts.",
    );
  parts.sort((a, b) => naturally(a.file, b.file));
  const files = parts.map(({ file }) => file);
  if (!arePartsOfOneTable(files)) {
    throw new InputError(
      `The folder holds separate tables (${listed(files.map(quoted), 4)}), not the numbered parts of one. ` +
        "Choose one of them, or name them part-1, part-2 and so on to have them pooled.",
    );
  }
  return { parts, strangers: strangers.sort(naturally) };
}

/** The change time also catches a copy that keeps the size and the modification time. */
export function fileVersion({ size, mtimeNs, ctimeNs }: Record<"size" | "mtimeNs" | "ctimeNs", bigint>): string {
  return `${size} ${mtimeNs} ${ctimeNs}`;
}

function tooMany(limit: number, what: string): InputError {
  return new InputError(
    `The folder has more than ${formatCount(limit)} ${what}, which is the limit. ` +
      "Choose a sub-folder, or write the table in fewer parts.",
  );
}
