import * as vscode from "vscode";
import type { TableSource } from "../sources/table-source";

/** The files that a table is read from. A cell's output and a kernel's variable have none. */
export function filesOf({ files, isLasting, uri }: TableSource): vscode.Uri[] {
  return files ?? (isLasting ? [uri] : []);
}

/** Beside the source where that can be written to, or else in the workspace. */
export function folderForExports(source: TableSource): vscode.Uri | undefined {
  const beside = filesOf(source).map((file) => vscode.Uri.joinPath(file, ".."));
  const folders = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri);
  return [...beside, ...folders].find(({ scheme }) => vscode.workspace.fs.isWritableFileSystem(scheme));
}
