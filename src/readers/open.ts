import { InputError } from "../core/report/outcome";
import type { Pool } from "../threads/pool";
import { isFolder, openBytes } from "./bytes/bytes";
import { unpacked } from "./bytes/gzip";
import { FolderTable } from "./folder/folder-table";
import { formatOf, NOTEBOOK } from "./formats";
import type { Source } from "./source";
import type { Table, TableChoice } from "./table";

const USUAL_JOB_BYTES = 1 << 20;

/** The content decides the format, not the name: standard input has none. */
export async function openTable(source: Source, choice: TableChoice = {}, pool?: Pool): Promise<Table> {
  if (source.kind === "cells" || source.kind === "kernel")
    return (await import("./notebook/open-notebook")).openNotebook(source, choice);
  if (source.kind === "file" && isFolder(source.path)) {
    checkNoCell(choice);
    return FolderTable.open(source.path, pool);
  }
  const stored = openBytes(source);
  pool?.expect(stored.size / USUAL_JOB_BYTES);
  const bytes = unpacked(stored);
  const format = formatOf(bytes);
  if (format !== NOTEBOOK) checkNoCell(choice);
  return format.open(bytes, { pool, choice });
}

function checkNoCell({ cell }: TableChoice): void {
  if (cell !== undefined) throw new InputError("This is not a notebook, so there is no cell to choose.");
}
