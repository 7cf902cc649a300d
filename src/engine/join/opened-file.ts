import type { Options } from "../../core/choices";
import { aboutFile } from "../../core/outcome";
import { openTable } from "../../readers/open";
import type { Pool } from "../../readers/pool";
import { profileColumns, type Profile } from "../../readers/profile";
import type { CellFormat } from "../../readers/table";
import { asNumbers, ColumnStore, type LoadedColumn } from "../column-store";
import type { NamedSource } from "../input";

export interface OpenedFile {
  name: string;
  store: ColumnStore;
  columns: Profile[];
}

export function openFile({ name, source }: NamedSource, { decimal }: Options, pool: Pool): Promise<OpenedFile> {
  return aboutFile(name, async () => {
    const table = await openTable(source, {}, pool);
    return { name, store: new ColumnStore(table), columns: profileColumns(table, decimal) };
  });
}

export function columnNamed({ columns }: OpenedFile, name: string | undefined): Profile | undefined {
  return (
    columns.find((column) => column.name === name) ??
    columns.find((column) => column.name.toLowerCase() === name?.toLowerCase())
  );
}

export interface FileColumn {
  file: OpenedFile;
  profile: Profile;
}

export async function readAs({ file, profile }: FileColumn, format: CellFormat): Promise<LoadedColumn> {
  return (await file.store.atRows([{ profile, format }], undefined))[0];
}

export function valuesOf(file: OpenedFile, profile: Profile): Promise<Float64Array> {
  return aboutFile(file.name, async () => (await readAs({ file, profile }, asNumbers(profile).format)).values);
}
