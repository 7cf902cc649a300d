import * as vscode from "vscode";
import { cellUri } from "../notebooks/cell-source";
import { currentNotebookEditor } from "../notebooks/documents";
import { columnBesideNotebook } from "../tabs";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";

export function registerEvaluateCellOutput(panels: Panels): vscode.Disposable {
  // The cell's button passes the cell. The palette passes nothing, and a key binding may pass anything.
  return vscode.commands.registerCommand(COMMANDS.evaluateCellOutput, (target?: Partial<vscode.NotebookCell>) => {
    const cell = target?.document ? (target as vscode.NotebookCell) : selectedCell();
    if (cell?.outputs.length) panels.open(cellUri(cell), columnBesideNotebook());
    else void vscode.window.showInformationMessage("Select a notebook cell whose output shows a table of predictions.");
  });
}

function selectedCell(): vscode.NotebookCell | undefined {
  const editor = currentNotebookEditor();
  return editor?.notebook.getCells(editor.selection).at(0);
}
