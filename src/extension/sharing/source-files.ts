import { homedir } from "node:os";
import * as vscode from "vscode";
import type { TableSource } from "../sources/table-source";

/** The files that a table is read from. A cell's output and a kernel's variable have none. */
export function filesOf({ files, isLasting, uri }: TableSource): vscode.Uri[] {
  return files ?? (isLasting ? [uri] : []);
}

/** Where the samples are. Nobody would look there, and an update deletes it. */
function isInExtension(file: vscode.Uri): boolean {
  return vscode.extensions.all.some(({ extensionUri }) => file.toString().startsWith(`${extensionUri.toString()}/`));
}

/** Beside the source where that can be written to, or else in the workspace, or else at home. */
export function folderForExports(source: TableSource): vscode.Uri {
  const own = filesOf(source).filter((file) => !isInExtension(file));
  const beside = own.map((file) => vscode.Uri.joinPath(file, ".."));
  const folders = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri);
  const writable = [...beside, ...folders].find(({ scheme }) => vscode.workspace.fs.isWritableFileSystem(scheme));
  return writable ?? vscode.Uri.file(homedir());
}
