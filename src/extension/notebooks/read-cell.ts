import * as vscode from "vscode";
import { TABLE_MIME_TYPES, type CellOutput, type NotebookCell } from "../../readers/notebook/cell";
import { cellMarks } from "../../readers/notebook/cell-marks";

const STDOUT = vscode.NotebookCellOutputItem.stdout("").mime;
const UNCONFIRMED = "VS Code may have passed on some of its printed lines twice, until the notebook is opened again.";

/** A cell of an open notebook, as it is at the call. */
export async function readCell(cell: vscode.NotebookCell): Promise<NotebookCell> {
  const code = cell.document.getText();
  // Outputs that came from the saved file were never appended to.
  const hasRun = cell.executionSummary?.timing !== undefined;
  const outputs = cell.outputs.map(async (output) => {
    const read = readOutput(output);
    return hasRun && repeatsPrintedLine(read) ? printedOnScreen(cell, output) : read;
  });
  return {
    number: cell.index + 1,
    marks: cellMarks(cell.metadata.id, code),
    code,
    language: cell.document.languageId,
    outputs: await Promise.all(outputs),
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

function repeatsPrintedLine({ kind, data }: CellOutput): boolean {
  const lines = kind === "printed" ? (data["text/plain"] ?? "").split("\n").filter((line) => /\d/.test(line)) : [];
  return new Set(lines).size < lines.length;
}

/**
 * When an output is added and appended to within one batch of edits, VS Code gives extensions the finished output and
 * then each appended piece again. Only the window's own copy tells such lines from rows that really repeat. Opening it
 * keeps the notebook loaded for a few minutes, so it is not opened without cause.
 */
async function printedOnScreen(
  { document }: vscode.NotebookCell,
  output: vscode.NotebookCellOutput,
): Promise<CellOutput> {
  // The address behind "open in a text editor". Neither it nor the id is in the published API.
  const { id } = output as { id?: string };
  const uri = document.uri.with({ scheme: "vscode-notebook-cell-output", query: `openIn=editor&outputId=${id}` });
  try {
    return { kind: "printed", data: { "text/plain": (await vscode.workspace.openTextDocument(uri)).getText() } };
  } catch {
    return { kind: "printed", data: {}, refusals: [UNCONFIRMED] };
  }
}
