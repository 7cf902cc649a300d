import { stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../core/report/outcome";
import { explainFileError } from "../bytes/bytes";
import { isNamedAsBinary } from "../formats";
import { deltaFiles } from "./delta-log";
import { checkPartCount, fileVersion, type PartFile } from "./listing";
import { streamFiles } from "./stream-log";
import type { Log } from "./table-formats";
import { missingParts, namesOf } from "./unfinished";

const FORMATS = {
  delta: { name: "Delta", filesOf: deltaFiles },
  stream: { name: "Spark streaming", filesOf: streamFiles },
};

/** The parts under the chosen folder that the log counts. */
export async function loggedParts({ kind, root, prefix }: Log): Promise<PartFile[]> {
  const { name, filesOf } = FORMATS[kind];
  const all = await filesOf(root).catch((error: Error) => Promise.reject(explainFileError(error)));
  const files = all.filter(({ file }) => file.startsWith(prefix));
  if (files.length === 0)
    throw new InputError(`The ${name} log lists no current rows in this folder. It needs a row for each prediction.`);
  checkPartCount(files.length);
  const parts: PartFile[] = [];
  const missing: string[] = [];
  for (const { file: path, partitions } of files) {
    const file = path.slice(prefix.length);
    const stats = await stat(join(root, path), { bigint: true }).catch(() => undefined);
    if (!stats?.isFile() || (stats.size === 0n && isNamedAsBinary(file))) missing.push(file);
    else parts.push({ file, size: Number(stats.size), version: fileVersion(stats), partitions });
  }
  if (missing.length > 0) throw missingParts(namesOf(missing), `its ${name} log lists its parts`);
  return parts;
}
