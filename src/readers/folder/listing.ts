import { opendir, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../core/report/outcome";
import { formatCount, naturally, quoted } from "../../core/report/words";
import { explainFileError } from "../bytes/bytes";
import { isNamedAsBinary } from "../formats";
import { MAX_FOLDER_ENTRIES, MAX_PARTS } from "../limits";
import { arePartsOfOneTable, isBookkeeping, mayBePart, partitionOf, type Partition } from "./names";
import { exists, findLog, LOG_FOLDERS, mayBeLog, notFollowed, type Log } from "./table-formats";
import { checkNames, namesOf, unfinished } from "./unfinished";

export interface PartFile {
  /** From the folder, with forward slashes. */
  file: string;
  size: number;
  /** Differs whenever the content does. */
  version: string;
  /** What its `key=value` folders, or the table's log, say of all its rows. */
  partitions: Partition[];
}

export interface Listing {
  /** In natural order. */
  parts: PartFile[];
  /** Files and folders that a user may have expected to be read. */
  strangers: string[];
  /** Files in which a writer recorded the parts. */
  records: PartFile[];
  /** With a log, only reading it finds the parts, and the lists above are empty. */
  log?: Log & { version: string };
}

/** Dask's list of parts, and Databricks' marks of a job's start and end. */
const RECORD = /^_(metadata|(started|committed)_\d+)$/;

/** Finds a folder's part files without opening any file. Refuses a folder that is not one whole table. */
export async function listParts(folder: string): Promise<Listing> {
  try {
    const log = await findLog(folder);
    if (log) return { parts: [], strangers: [], records: [], log: { ...log, version: await logVersion(log) } };
    for (let path = resolve(folder); ; path = dirname(path)) {
      await checkJobEnded(path);
      if (!partitionOf(basename(path))) break;
    }
    return checked(await walk(folder));
  } catch (error) {
    throw explainFileError(error as Error);
  }
}

async function walk(folder: string): Promise<Listing> {
  const listing: Listing = { parts: [], strangers: [], records: [] };
  let [entries, filled] = [0, 0];

  async function visit(prefix: string, partitions: Partition[]): Promise<void> {
    const path = join(folder, prefix);
    for await (const { name } of await opendir(path, { bufferSize: 256 })) {
      if (++entries > MAX_FOLDER_ENTRIES) throw tooMany(MAX_FOLDER_ENTRIES, "files");
      const file = prefix + name;
      if (name.startsWith(".hoodie_partition_metadata")) throw notFollowed("Hudi", resolve(folder));
      if (name === "_temporary") await checkJobEnded(path);
      if (prefix && mayBeLog(name) && (await findLog(path)))
        throw new InputError(`${quoted(prefix)} is a Delta or streaming table with a log of its own. Choose it alone.`);
      const isRecord = RECORD.test(name);
      if (isBookkeeping(name) && !isRecord) continue;
      const partition = partitionOf(name);
      const isWanted = isRecord || mayBePart(name);
      const stats = partition || isWanted ? await stat(join(folder, file), { bigint: true }) : undefined;
      if (partition && stats?.isDirectory()) await visit(`${file}/`, [...partitions, partition]);
      else if (stats?.isFile() && isWanted) {
        const found = { file, size: Number(stats.size), version: fileVersion(stats), partitions };
        (isRecord ? listing.records : listing.parts).push(found);
        if (!isRecord && found.size > 0) checkPartCount(++filled);
      } else if (!isRecord) listing.strangers.push(file);
    }
  }

  await visit("", []);
  return listing;
}

function checked({ parts: all, strangers, records }: Listing): Listing {
  for (const files of [all, records]) files.sort((a, b) => naturally(a.file, b.file));
  strangers.sort(naturally);
  const parts = all.filter(({ size }) => size > 0);
  if (parts.length === 0)
    throw new InputError(
      "The folder has no CSV or Parquet part files. Choose a file, or the folder that holds the parts.",
    );
  const files = parts.map(({ file }) => file);
  if (!arePartsOfOneTable(files)) {
    throw new InputError(
      `The folder holds separate tables (${namesOf(files)}), not the numbered parts of one. ` +
        "Choose one of them, or name them part-1, part-2 and so on to have them pooled.",
    );
  }
  const empty = all.filter(({ file, size }) => size === 0 && arePartsOfOneTable([files[0], file]));
  const cut = empty.find(({ file }) => isNamedAsBinary(file));
  if (cut) throw unfinished(`${quoted(cut.file)} has no bytes`);
  checkNames([...files, ...empty.map(({ file }) => file)], strangers);
  return { parts, strangers, records };
}

/** Spark and Hadoop move the parts out of `_temporary`, remove it, and then write `_SUCCESS`. */
async function checkJobEnded(path: string): Promise<void> {
  if ((await exists(join(path, "_temporary"))) && !(await exists(join(path, "_SUCCESS"))))
    throw unfinished('it has "_temporary" and no "_SUCCESS"');
}

/** Commits are only ever added, and never changed once the next one is there. */
async function logVersion({ kind, root }: Log): Promise<string> {
  const folder = join(root, LOG_FOLDERS[kind]);
  let [count, newest, newestNumber] = [0, "", -1];
  for await (const { name } of await opendir(folder, { bufferSize: 256 })) {
    count++;
    const number = /^\d+(\.json|\.compact)?$/.test(name) ? parseInt(name) : -1;
    if (number > newestNumber) [newest, newestNumber] = [name, number];
  }
  return `${count} ${newest} ${fileVersion(await stat(join(folder, newest), { bigint: true }))}`;
}

/** The change time also catches a copy that keeps the size and the modification time. */
export function fileVersion({ size, mtimeNs, ctimeNs }: Record<"size" | "mtimeNs" | "ctimeNs", bigint>): string {
  return `${size} ${mtimeNs} ${ctimeNs}`;
}

export function checkPartCount(parts: number): void {
  if (parts > MAX_PARTS) throw tooMany(MAX_PARTS, "part files");
}

function tooMany(limit: number, what: string): InputError {
  return new InputError(
    `The folder has more than ${formatCount(limit)} ${what}, which is the limit. ` +
      "Choose a sub-folder, or write the table in fewer parts.",
  );
}

/** A part as a log lists it. `file` is from the table's own folder. */
export type LoggedFile = Pick<PartFile, "file" | "partitions">;
