import { Uri } from "vscode";
import { snapshotFile } from "./file-snapshot";
import { revealLine } from "./reveal-line";
import { fileName } from "./table-names";
import type { TableSource } from "./table-source";

/** A file on any file system, a folder of part files, or an untitled document. */
export function fileSource(uri: Uri): TableSource {
  return {
    uri,
    title: fileName(uri),
    isLasting: uri.scheme !== "untitled",
    snapshot: () => snapshotFile(uri),
    reveal: async ({ line, file }) =>
      line === undefined ? undefined : revealLine(file === undefined ? uri : Uri.joinPath(uri, file), line),
  };
}
