import * as vscode from "vscode";
import type { RowPlace } from "../../core/report/row-place";
import { watchFiles } from "../../live/watch-files";
import { isNamedAsBinary } from "../../readers/formats";
import { isOn } from "../settings";
import { revealLine } from "./reveal-line";
import { TableFile } from "./table-file";
import { fileName } from "./table-names";
import type { TableSource } from "./table-source";

/** A file on any file system, a folder of part files, or an untitled document. `others` are watched along with it. */
export function fileSource(file: TableFile, others: TableFile[] = []): TableSource {
  const { uri } = file;
  return {
    uri,
    id: uri.toString(),
    title: titleOf(uri),
    isLasting: uri.scheme !== "untitled",
    files: [file, ...others].map(({ uri }) => uri),
    canTakeTruth: others.length === 0,
    look: () => file.look(),
    watch: (onChange) => watchFiles([file, ...others], () => isOn("liveRefresh", uri), onChange),
    rowTarget: isNamedAsBinary(uri.path) ? undefined : "line",
    reveal: async (place) => (place.line === undefined ? undefined : revealLine(fileHolding(place, uri), place.line)),
  };
}

/** With its folders in the workspace, since every run may call its file the same. */
export function titleOf(uri: vscode.Uri): string {
  const folder = vscode.workspace.getWorkspaceFolder(uri);
  return folder && folder.uri.path !== uri.path ? vscode.workspace.asRelativePath(uri) : fileName(uri);
}

/** The file itself, or the folder's part. */
export function fileHolding({ file }: RowPlace, table: vscode.Uri): vscode.Uri {
  return file === undefined ? table : vscode.Uri.joinPath(table, file);
}
