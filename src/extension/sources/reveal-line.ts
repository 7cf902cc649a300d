import * as vscode from "vscode";
import { withoutLinks } from "../notifications";
import { columnBesideReport, tabsShowing } from "../tabs";
import { TableFile } from "./table-file";
import { fileName, isCompressed } from "./table-names";

/** Opens a file at `line`, counted from 1, or says why it cannot. By default a report keeps the focus, for its next row. */
export async function revealLine(uri: vscode.Uri, line: number, { preserveFocus = true } = {}): Promise<void> {
  if (isCompressed(uri)) {
    const message = `${fileName(uri)} is compressed, so VS Code cannot show it. Unpack it and go to line ${line}.`;
    return void vscode.window.showInformationMessage(withoutLinks(message));
  }
  try {
    // Opening what has gone would show an empty editor in its place.
    if (tabsShowing(uri).length === 0) await new TableFile(uri).look();
  } catch (error) {
    return void vscode.window.showWarningMessage(withoutLinks((error as Error).message));
  }
  const selection = new vscode.Range(line - 1, 0, line - 1, 0);
  const options = { selection, viewColumn: columnBesideReport(uri), preserveFocus };
  try {
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument(uri), options);
  } catch {
    // The workbench can still show files that it keeps from extensions.
    const message = `${fileName(uri)} is too large to open straight away, or is not plain text. The row is on line ${line}.`;
    if (await vscode.window.showInformationMessage(withoutLinks(message), "Open Anyway")) {
      await vscode.commands.executeCommand("vscode.open", uri, options);
    }
  }
}
