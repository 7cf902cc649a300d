import type * as vscode from "vscode";
import { InputError } from "../../core/outcome";
import { fileSource } from "../sources/file-source";
import type { TableSource } from "../sources/table-source";
import { snapshotCells } from "./cell-snapshot";
import { loadedNotebook, offerKernels, onDidRunCell, showNotebook } from "./documents";

/** A whole notebook: as it is in the editor while it is open, and otherwise as it was saved. */
export function notebookSource(uri: vscode.Uri): TableSource {
  const file = fileSource(uri);
  return {
    ...file,
    // Its table is an output, not lines of the file.
    files: undefined,
    snapshot: async () => {
      const notebook = loadedNotebook(uri);
      if (notebook) return snapshotCells(notebook, notebook.getCells());
      const cause = "The notebook is not open. Start its kernel, and run the cells that make the predictions.";
      return {
        ...(await file.snapshot()),
        uncut: (cut) => Promise.reject(new InputError(cause, { ...cut, needsKernel: true })),
      };
    },
    rowTarget: "cell",
    reveal: async () => void (await showNotebook(uri)),
    watch: (onChange) => onDidRunCell(uri, onChange),
    startKernel: () => offerKernels(uri),
  };
}
