import * as vscode from "vscode";
import type { OnChange } from "../../live/source";
import { sameUri, tabsShowing } from "../tabs";
import { loadedNotebook } from "./documents";
import { onDidLoseKernel } from "./jupyter";

/** Outputs that change and leave the notebook saved came from its file, and not from a cell that is running. */
const RELOAD_MS = 500;

/** Counts what happens to one notebook and its kernel, for the stamps of the sources in it. */
export class NotebookWatch {
  /** Cells that have finished running. */
  runs = 0;
  kernelLosses = 0;
  /** Why the kernel is empty, until a cell has run again. */
  lostBecause: string | undefined;
  private readonly changes = new WeakMap<vscode.NotebookCell, number>();
  private hadTab = false;

  constructor(readonly uri: vscode.Uri) {}

  /** VS Code keeps a notebook loaded for a while after its tab is closed. An interactive window never has such a tab. */
  get document(): vscode.NotebookDocument | undefined {
    const hasTab = tabsShowing(this.uri).length > 0;
    this.hadTab ||= hasTab;
    return hasTab || !this.hadTab ? loadedNotebook(this.uri) : undefined;
  }

  /** How often the cell has run, or its outputs have changed. */
  changesOf(cell: vscode.NotebookCell): number {
    return this.changes.get(cell) ?? 0;
  }

  watch(onChange: OnChange): vscode.Disposable {
    let { document } = this;
    let reload: NodeJS.Timeout | undefined;
    const followIfOpenedOrClosed = () => document !== (document = this.document) && onChange();
    const edited = ({ notebook, cellChanges, contentChanges }: vscode.NotebookDocumentChangeEvent) => {
      if (!sameUri(notebook.uri, this.uri)) return;
      const changed = cellChanges.filter(({ outputs, executionSummary }) => outputs ?? executionSummary);
      for (const { cell } of changed) this.changes.set(cell, this.changesOf(cell) + 1);
      const hasRun = changed.some(({ executionSummary }) => executionSummary?.success !== undefined);
      if (hasRun) [this.runs, this.lostBecause] = [this.runs + 1, undefined];
      if (hasRun || contentChanges.length > 0) return onChange();
      if (changed.length === 0) return;
      onChange("The cell's output was cleared, or the cell is running.");
      clearTimeout(reload);
      reload = setTimeout(() => notebook.isDirty || onChange(), RELOAD_MS);
    };
    return vscode.Disposable.from(
      vscode.workspace.onDidChangeNotebookDocument(edited),
      vscode.workspace.onDidOpenNotebookDocument(followIfOpenedOrClosed),
      vscode.workspace.onDidCloseNotebookDocument(followIfOpenedOrClosed),
      vscode.window.tabGroups.onDidChangeTabs(followIfOpenedOrClosed),
      onDidLoseKernel(this.uri, (cause) => {
        [this.kernelLosses, this.lostBecause] = [
          this.kernelLosses + 1,
          `${cause} Run the cells that make the predictions.`,
        ];
        onChange(this.lostBecause);
      }),
      { dispose: () => clearTimeout(reload) },
    );
  }
}
