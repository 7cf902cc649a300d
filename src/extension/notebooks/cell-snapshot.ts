import type * as vscode from "vscode";
import type { Snapshot } from "../sources/table-source";
import { versionOf } from "../sources/version";
import { lastRuns } from "./documents";
import { fetchWhole } from "./fetch-whole";
import { readCell } from "./read-cell";

/** Cells of an open notebook as they are now, with a way to the frames behind them. */
export async function snapshotCells(notebook: vscode.NotebookDocument, open: vscode.NotebookCell[]): Promise<Snapshot> {
  const cells = await Promise.all(open.map(readCell));
  // Code that was edited but not run changes nothing, while a run may change rows that the output hides.
  const outputs = JSON.stringify([cells.map(({ number, outputs }) => [number, outputs]), lastRuns(open)]);
  const results = new Map(open.map(({ index, executionSummary }) => [index + 1, executionSummary?.executionOrder]));
  return {
    version: await versionOf(Buffer.from(outputs)),
    content: { kind: "cells", cells },
    uncut: async (cut) => ({
      kind: "cells",
      cells,
      wholeFrame: await fetchWhole(notebook.uri, cut, results.get(cut.cell)),
    }),
  };
}
