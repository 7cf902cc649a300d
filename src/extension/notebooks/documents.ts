import * as vscode from "vscode";
import { columnBesideReport, sameUri } from "../tabs";

export function loadedNotebook(uri: vscode.Uri): vscode.NotebookDocument | undefined {
  return vscode.workspace.notebookDocuments.find((notebook) => sameUri(notebook.uri, uri));
}

/** The notebook being worked on, also while a report beside it has the focus. */
export function currentNotebookEditor(): vscode.NotebookEditor | undefined {
  const { activeNotebookEditor, visibleNotebookEditors } = vscode.window;
  return activeNotebookEditor ?? (visibleNotebookEditors.length === 1 ? visibleNotebookEditors[0] : undefined);
}

export async function showNotebook(uri: vscode.Uri, cell?: vscode.NotebookCell): Promise<vscode.NotebookEditor> {
  const notebook = await vscode.workspace.openNotebookDocument(uri);
  const selections = cell && [new vscode.NotebookRange(cell.index, cell.index + 1)];
  const editor = await vscode.window.showNotebookDocument(notebook, {
    viewColumn: columnBesideReport(uri),
    selections,
    // The notebook takes the focus late, which would close the kernel picker.
    preserveFocus: true,
  });
  if (selections) editor.revealRange(selections[0]);
  return editor;
}

/** Only the user can start a kernel, and decide which cells to run in it. */
export async function offerKernels(uri: vscode.Uri, cell?: vscode.NotebookCell): Promise<void> {
  await vscode.commands.executeCommand("notebook.selectKernel", { notebookEditor: await showNotebook(uri, cell) });
}
