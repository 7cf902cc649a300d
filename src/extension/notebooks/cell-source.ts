import * as vscode from "vscode";
import { InputError } from "../../core/report/outcome";
import { titleOf } from "../sources/file-source";
import type { TableSource } from "../sources/table-source";
import { identityOf } from "../sources/version";
import { sameUri } from "../tabs";
import { lookAtCells } from "./cell-snapshot";
import { offerKernels, showNotebook } from "./documents";
import { NotebookWatch } from "./notebook-watch";

export const CELL_SCHEME = "vscode-notebook-cell";

/** The address of a cell's text stays with it when it moves, but is given to another once the notebook is opened anew. */
export function cellUri({ document, notebook }: vscode.NotebookCell): vscode.Uri {
  return document.uri.with({ query: identityOf(notebook) });
}

/** The output of one cell of an open notebook. */
export function cellSource(uri: vscode.Uri): TableSource {
  const isIt = ({ document }: vscode.NotebookCell) => sameUri(document.uri, uri.with({ query: "" }));
  const first = vscode.workspace.notebookDocuments.flatMap((notebook) => notebook.getCells()).find(isIt);
  const address = first?.notebook.uri ?? uri;
  const notebook = new NotebookWatch(address);
  const cells = () => (first && notebook.document === first.notebook ? first.notebook.getCells() : undefined);
  // A cell that is read again from the file, or cut and pasted, comes back as another with the same id.
  const find = () =>
    cells()?.find(isIt) ?? cells()?.find(({ metadata }) => metadata.id && metadata.id === first?.metadata.id);
  const titleWith = (cell?: vscode.NotebookCell) => `${titleOf(address)}${cell ? `, cell ${cell.index + 1}` : ""}`;
  return {
    uri,
    id: uri.toString(),
    title: titleWith(first),
    isLasting: false,
    look: () => {
      const cell = find();
      if (cell) return Promise.resolve({ ...lookAtCells(notebook, [cell]), title: titleWith(cell) });
      const cause = cells() ? "The cell was deleted." : "The notebook was closed or renamed.";
      return Promise.reject(new InputError(`${cause} Evaluate an output again.`));
    },
    watch: (onChange) => notebook.watch(onChange),
    rowTarget: "cell",
    reveal: async () => void (await showNotebook(address, find())),
    startKernel: () => offerKernels(address, find()),
  };
}
