import type { Options } from "../core/choices/choices";
import { InputError } from "../core/report/outcome";
import { isFolder, openBytes, readBytes } from "./bytes/bytes";
import { FolderTable } from "./folder/folder-table";
import { unpacked } from "./bytes/gzip";
import { openRows } from "./open-rows";
import type { Pool } from "../threads/pool";
import type { Source } from "./source";
import type { Table } from "./table";

const USUAL_JOB_BYTES = 1 << 20;
const NOTEBOOK_START = /^\s*\{\s*"(cells|metadata|nbformat|nbformat_minor)"\s*:/;

/** Loaded on demand, so that other files do not wait for its libraries. */
const notebookReader = () => import("./notebook/open-notebook");

/** The content decides the format, not the name: standard input has none. The options pick a notebook's table. */
export async function openTable(source: Source, options: Options = {}, pool?: Pool): Promise<Table> {
  if (source.kind === "cells" || source.kind === "kernel")
    return (await notebookReader()).openNotebook(source, options);
  if (source.kind === "file" && isFolder(source.path)) {
    checkNoCell(options);
    return FolderTable.open(source.path, pool);
  }
  const stored = openBytes(source);
  pool?.expect(stored.size / USUAL_JOB_BYTES);
  const bytes = unpacked(stored);
  if (NOTEBOOK_START.test(new TextDecoder().decode(readBytes(bytes, 0, 256)))) {
    const { openNotebook, readIpynb } = await notebookReader();
    return openNotebook({ kind: "cells", cells: readIpynb(bytes) }, options);
  }
  checkNoCell(options);
  return openRows(bytes, { pool });
}

function checkNoCell({ cell }: Options): void {
  if (cell !== undefined) throw new InputError("This is not a notebook, so there is no cell to choose.");
}
