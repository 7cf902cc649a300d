import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { InputError } from "../../core/report/outcome";
import type { LoggedFile } from "./listing";
import { partitionOf, unescaped } from "./names";
import { LOG_FOLDERS } from "./table-formats";

/** The files that a Spark stream committed, batch by batch. A batch that failed leaves others, and is written again. */
export async function streamFiles(root: string): Promise<LoggedFile[]> {
  const log = join(root, LOG_FOLDERS.stream);
  const names = (await readdir(log)).filter((name) => /^\d+(\.compact)?$/.test(name));
  names.sort((a, b) => parseInt(a) - parseInt(b));
  // A compacted batch also lists all the earlier ones.
  const compacted = names.filter((name) => name.endsWith(".compact")).at(-1);
  const first = compacted ? parseInt(compacted) : 0;
  const files = new Map<string, LoggedFile>();
  for (let batch = first; batch <= parseInt(names.at(-1) ?? ""); batch++) {
    const name = compacted && batch === first ? compacted : String(batch);
    try {
      const [version, ...lines] = (await readFile(join(log, name), "utf8")).trim().split(/\r?\n/);
      if (version !== "v1") throw new Error("unknown version");
      for (const line of lines) {
        const { path, action } = JSON.parse(line) as { path: string; action: string };
        if (action === "add") files.set(path, within(root, path));
        else files.delete(path);
      }
    } catch {
      throw new InputError(
        `The Spark stream's log, ${LOG_FOLDERS.stream}, lacks batch ${name} or cannot be read there. Export the table, ` +
          `and evaluate that: spark.read.load(${JSON.stringify(root)}).write.parquet("exported")`,
      );
    }
  }
  return [...files.values()];
}

/** The log has absolute addresses, and the folder may have been copied since. */
function within(root: string, address: string): LoggedFile {
  const names = unescaped(address).split("/");
  let start = names.length - 1;
  while (start > 0 && partitionOf(names[start - 1]) && names[start - 1] !== basename(root)) start--;
  const partitions = names.slice(start, -1).flatMap((name) => partitionOf(name) ?? []);
  return { file: names.slice(start).join("/"), partitions };
}
