import * as vscode from "vscode";
import { InputError, type CutQuestion } from "../../core/report/outcome";
import { fileSource } from "../sources/file-source";
import { TableFile } from "../sources/table-file";
import type { TableSource } from "../sources/table-source";
import { lookAtCells } from "./cell-snapshot";
import { offerKernels, showNotebook } from "./documents";
import { NotebookWatch } from "./notebook-watch";

function notOpen(cut: CutQuestion): Promise<never> {
  const cause = "The notebook is not open. Start its kernel, and run the cells that make the predictions.";
  return Promise.reject(new InputError(cause, { ...cut, needsKernel: true }));
}

/** A whole notebook: as it is in the editor while it is open, and otherwise as it was saved. */
export function notebookSource(uri: vscode.Uri): TableSource {
  const file = fileSource(new TableFile(uri));
  const notebook = new NotebookWatch(uri);
  return {
    ...file,
    // Its table is an output, not lines of the file.
    files: undefined,
    canTakeTruth: false,
    look: async (isAsking) => {
      if (notebook.document) return lookAtCells(notebook, notebook.document.getCells());
      const saved = await file.look(isAsking);
      // Notebooks are written whole, and some programs leave the last line break off.
      return { ...saved, endings: [], read: async (signal) => ({ ...(await saved.read(signal)), uncut: notOpen }) };
    },
    watch: (onChange) =>
      vscode.Disposable.from(
        notebook.watch(onChange),
        file.watch((holdBecause) => notebook.document || onChange(holdBecause)),
      ),
    rowTarget: "cell",
    reveal: async () => void (await showNotebook(uri)),
    startKernel: () => offerKernels(uri),
  };
}
