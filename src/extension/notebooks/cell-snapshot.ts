import type * as vscode from "vscode";
import { InputError } from "../../core/report/outcome";
import { withMarks } from "../../core/choices/trace";
import type { Look, Snapshot } from "../../live/source";
import { identityOf } from "../sources/version";
import { fetchWhole } from "./fetch-whole";
import type { NotebookWatch } from "./notebook-watch";
import { readCell } from "./read-cell";

/** Cells of an open notebook as they are now, with a way to the frames behind them. */
export function lookAtCells(notebook: NotebookWatch, open: vscode.NotebookCell[]): Look {
  // Code that was edited but not run changes nothing, while a run may change rows that the output hides.
  const stamps = open.map((cell) => ({
    marks: [markWhileOpen(cell)],
    stamp: `${markWhileOpen(cell)} ${cell.index} ${notebook.changesOf(cell)}`,
  }));
  return {
    stamp: (marks) => (marks && withMarks(stamps, marks)?.stamp) ?? stamps.map(({ stamp }) => stamp).join(),
    kernel: String(notebook.kernelLosses),
    read: () => snapshotOf(notebook, open),
  };
}

const markWhileOpen = ({ notebook, document }: vscode.NotebookCell) =>
  `open ${identityOf(notebook)} ${document.uri.fragment}`;

async function snapshotOf(notebook: NotebookWatch, open: vscode.NotebookCell[]): Promise<Snapshot> {
  const results = new Map(open.map(({ index, executionSummary }) => [index + 1, executionSummary?.executionOrder]));
  const read = await Promise.all(open.map(readCell));
  const cells = read.map((cell, at) => ({ ...cell, marks: [markWhileOpen(open[at]), ...cell.marks] }));
  return {
    content: { kind: "cells", cells },
    uncut: async (cut, signal) => {
      if (notebook.lostBecause) throw new InputError(notebook.lostBecause);
      return { kind: "cells", cells, wholeFrame: await fetchWhole(notebook.uri, cut, results.get(cut.cell), signal) };
    },
  };
}
