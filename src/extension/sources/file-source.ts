import type { Uri } from "vscode";
import { snapshotFile } from "./file-snapshot";
import { revealLine } from "./reveal-line";
import { fileName } from "./table-names";
import type { TableSource } from "./table-source";

/** A file on any file system, or an untitled document. */
export function fileSource(uri: Uri): TableSource {
  return {
    uri,
    title: fileName(uri),
    isLasting: uri.scheme !== "untitled",
    snapshot: () => snapshotFile(uri),
    reveal: async ({ line }) => (line === undefined ? undefined : revealLine(uri, line)),
  };
}
