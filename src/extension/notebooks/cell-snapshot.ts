import * as vscode from "vscode";
import { InputError, type CutQuestion } from "../../core/outcome";
import { TABLE_MIME_TYPES, type CellOutput, type NotebookCell } from "../../readers/notebook/cell";
import { cellMarks } from "../../readers/notebook/cell-marks";
import { withMarks } from "../../core/trace";
import type { Look, Snapshot } from "../../live/source";
import { identityOf } from "../sources/version";
import type { NotebookWatch } from "./notebook-watch";
import { NoKernelError } from "./jupyter";
import { fetchFrame } from "./kernel-requests";

const STDOUT = vscode.NotebookCellOutputItem.stdout("").mime;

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
    read: () => Promise.resolve(snapshotOf(notebook, open)),
  };
}

const markWhileOpen = ({ notebook, document }: vscode.NotebookCell) =>
  `open ${identityOf(notebook)} ${document.uri.fragment}`;

function snapshotOf(notebook: NotebookWatch, open: vscode.NotebookCell[]): Snapshot {
  const cells = open.map(readCell).map((cell, at) => ({ ...cell, marks: [markWhileOpen(open[at]), ...cell.marks] }));
  const results = new Map(open.map(({ index, executionSummary }) => [index + 1, executionSummary?.executionOrder]));
  return {
    content: { kind: "cells", cells },
    uncut: async (cut) => {
      if (notebook.lostBecause) throw new InputError(notebook.lostBecause);
      return { kind: "cells", cells, wholeFrame: await fetchWhole(notebook.uri, cut, results.get(cut.cell)) };
    },
  };
}

async function fetchWhole(notebook: vscode.Uri, cut: CutQuestion, result: number | undefined): Promise<Uint8Array> {
  if (!cut.isResult && cut.variable === undefined) {
    throw new InputError("No variable is known to hold the whole table. Assign it to one, and use Evaluate Variable.");
  }
  try {
    return await fetchFrame(notebook, {
      kind: "output",
      result: cut.isResult ? result : undefined,
      name: cut.variable,
    });
  } catch (error) {
    throw error instanceof NoKernelError ? new InputError(error.message, { ...cut, needsKernel: true }) : error;
  }
}

function readCell({ index, document, outputs, metadata }: vscode.NotebookCell): NotebookCell {
  return {
    number: index + 1,
    marks: cellMarks(metadata.id, document.getText()),
    code: document.getText(),
    language: document.languageId,
    outputs: outputs.map(readOutput),
  };
}

function readOutput({ items, metadata }: vscode.NotebookCellOutput): CellOutput {
  const textOf = (type: string) =>
    items
      .filter(({ mime }) => mime === type)
      .map(({ data }) => new TextDecoder().decode(data))
      .join("");
  if (items.some(({ mime }) => mime === STDOUT)) return { kind: "printed", data: { "text/plain": textOf(STDOUT) } };
  return {
    kind: metadata?.outputType === "execute_result" ? "result" : "display",
    data: Object.fromEntries(TABLE_MIME_TYPES.map((type) => [type, textOf(type)])),
  };
}
