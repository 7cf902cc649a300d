import type { DecimalMark } from "../../core/choices/choices";
import { aboutFile } from "../../core/report/outcome";
import type { Profile } from "../../readers/cells/profile";
import { openTable } from "../../readers/open";
import type { CellFormat } from "../../readers/table";
import type { FileModel } from "../../roles/files/file-models";
import type { NamedFile } from "../../roles/files/named-file";
import type { Pool } from "../../threads/pool";
import { ColumnStore } from "../columns/column-store";
import { confirmColumns } from "../columns/preview-check";
import { asNumbers, type LoadedColumn } from "../columns/wanted";
import type { NamedSource } from "../input";

export interface OpenedFile extends NamedFile {
  store: ColumnStore;
}

export type Model = FileModel<OpenedFile>;

export function openFile(
  { name, source }: NamedSource,
  decimal: DecimalMark | undefined,
  pool: Pool,
): Promise<OpenedFile> {
  return aboutFile(name, async () => {
    const store = new ColumnStore(await openTable(source, {}, pool));
    const file = { name, store, columns: store.profile(decimal), decimal };
    await confirmColumns(file);
    return file;
  });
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
