import assert from "node:assert/strict";
import fs from "node:fs";
import * as vscode from "vscode";
import { assertRmse, type Cases, evaluating, extension, refusalOf, writeFile } from "./support";

/** Opens a copy of the Python fixture, and gives the cell whose code is `code`. */
async function fixtureCell(name: string, code: string): Promise<vscode.NotebookCell> {
  const fixture = vscode.Uri.joinPath(extension().extensionUri, "test/fixtures/notebooks/python.ipynb");
  const notebook = await vscode.workspace.openNotebookDocument(writeFile(name, fs.readFileSync(fixture.fsPath)));
  const cell = notebook.getCells().find(({ document }) => document.getText() === code);
  assert.ok(cell);
  return cell;
}

// This suite runs with no Jupyter extension.
export const notebookCases: Cases = {
  async "a whole output needs no Jupyter extension"() {
    const cell = await fixtureCell("whole.ipynb", "print(small.to_string(index=False))");
    await evaluating(cell.document.uri, (evaluation) => assertRmse(evaluation, 1.5));
  },

  async "a cut output says that the Jupyter extension is missing"() {
    const cell = await fixtureCell("cut.ipynb", "df");
    await evaluating(cell.document.uri, (evaluation) =>
      assert.match(refusalOf(evaluation), /10 of 99 rows[^]*needs the Jupyter extension/),
    );
  },
};
