import * as vscode from "vscode";
import { InputError } from "../../core/outcome";
import { fileName } from "../sources/table-names";
import type { TableSource } from "../sources/table-source";
import { sameUri } from "../tabs";
import { snapshotCells } from "./cell-snapshot";
import { offerKernels, onDidRunCell, showNotebook } from "./documents";

export const CELL_SCHEME = "vscode-notebook-cell";

/** The output of one cell of an open notebook. `uri` is that of the cell's text, which stays with it when it moves. */
export function cellSource(uri: vscode.Uri): TableSource {
  const cell = vscode.workspace.notebookDocuments
    .flatMap((notebook) => notebook.getCells())
    .find(({ document }) => sameUri(document.uri, uri));
  const notebook = cell?.notebook.uri ?? uri;
  const isThere = () => cell !== undefined && cell.index >= 0 && !cell.notebook.isClosed;
  return {
    uri,
    title: cell ? `${fileName(uri)}, cell ${cell.index + 1}` : fileName(uri),
    isLasting: false,
    snapshot: async () => {
      if (cell && isThere()) return snapshotCells(cell.notebook, [cell]);
      throw new InputError(
        "The cell was deleted, or its notebook was closed. Close this report, and evaluate an output again.",
      );
    },
    rowTarget: "cell",
    reveal: async () => void (await showNotebook(notebook, isThere() ? cell : undefined)),
    // Any cell may define the frame, or free a busy kernel.
    watch: (onChange) => onDidRunCell(notebook, onChange),
    startKernel: () => offerKernels(notebook, isThere() ? cell : undefined),
  };
}
