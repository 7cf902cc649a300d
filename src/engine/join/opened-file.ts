import type { Options } from "../../core/choices/choices";
import { aboutFile } from "../../core/report/outcome";
import { openTable } from "../../readers/open";
import type { Pool } from "../../threads/pool";
import type { Profile } from "../../readers/cells/profile";
import type { CellFormat } from "../../readers/table";
import { asNumbers, ColumnStore, type LoadedColumn } from "../columns/column-store";
import type { NamedSource } from "../input";
import { confirmColumns } from "../columns/preview-check";

export interface OpenedFile {
  name: string;
  store: ColumnStore;
  columns: Profile[];
}

export function openFile({ name, source }: NamedSource, options: Options, pool: Pool): Promise<OpenedFile> {
  return aboutFile(name, async () => {
    const store = new ColumnStore(await openTable(source, {}, pool));
    const file = { name, store, columns: store.profile(options.decimal) };
    await confirmColumns(file, options);
    return file;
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
  return aboutFile(file.name, async () => (await file.store.atRows([asNumbers(profile)], undefined))[0].values);
}
