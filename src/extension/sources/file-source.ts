import { Uri } from "vscode";
import type { RowPlace } from "../../core/report";
import { snapshotFile } from "./file-snapshot";
import { revealLine } from "./reveal-line";
import { fileName, isParquet } from "./table-names";
import type { TableSource } from "./table-source";
import { watchWrites } from "./watch-writes";

/** A file on any file system, a folder of part files, or an untitled document. */
export function fileSource(uri: Uri): TableSource {
  return {
    uri,
    title: fileName(uri),
    isLasting: uri.scheme !== "untitled",
    files: [uri],
    snapshot: () => snapshotFile(uri),
    rowTarget: isParquet(uri) ? undefined : "line",
    reveal: async (place) => (place.line === undefined ? undefined : revealLine(fileHolding(place, uri), place.line)),
    watch: (onChange) => watchWrites([uri], onChange),
  };
}

/** The file itself, or the folder's part. */
export function fileHolding({ file }: RowPlace, table: Uri): Uri {
  return file === undefined ? table : Uri.joinPath(table, file);
}
