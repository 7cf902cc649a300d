import assert from "node:assert/strict";
import fs from "node:fs";
import * as vscode from "vscode";
import { until } from "../driver/until";
import { tableWithError } from "../tables";
import { assertRmse, type Cases, evaluating, refusalOf, reportOf, writeFile } from "./support";

export const sourceCases: Cases = {
  async "unsaved edits are evaluated, and the file is left alone"() {
    const uri = writeFile("edited.csv", tableWithError(1));
    const editor = await vscode.window.showTextDocument(uri);
    await evaluating(uri, async (evaluation) => {
      assertRmse(evaluation, 1);
      await editor.edit((edit) => edit.replace(new vscode.Range(0, 0, 99, 0), tableWithError(3)));
      await evaluation.refresh();
      assertRmse(evaluation, 3);
    });
    assert.equal(fs.readFileSync(uri.fsPath, "utf8"), tableWithError(1));
  },

  async "an untitled document of several slices is read whole, and marked once closed"() {
    const content = `actual,predicted\n${"10.5,12.5\n20.5,18.5\n".repeat(150_000)}30.5,32.5`;
    const document = await vscode.workspace.openTextDocument({ content });
    await vscode.window.showTextDocument(document);
    await evaluating(document.uri, async (evaluation) => {
      assert.deepEqual(reportOf(evaluation).rows, { read: 300_001, used: 300_001, skipped: 0 });
      assertRmse(evaluation, 2);
      await vscode.commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
      await until("the tab to close", () => !vscode.window.tabGroups.activeTabGroup.activeTab);
      await evaluation.refresh();
      assert.match(evaluation.state.staleBecause ?? "", /was closed/);
    });
  },

  async "a virtual file is read again though its size and time never change"() {
    let text = tableWithError(1);
    const unused = () => assert.fail("only the file is read");
    const provider: vscode.FileSystemProvider = {
      ...{ readDirectory: unused, createDirectory: unused, writeFile: unused, delete: unused, rename: unused },
      onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
      watch: () => vscode.Disposable.from(),
      stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: 0 }),
      readFile: () => Buffer.from(text),
    };
    const registration = vscode.workspace.registerFileSystemProvider("memory", provider);
    await evaluating(vscode.Uri.parse("memory:/table.csv"), async (evaluation) => {
      assertRmse(evaluation, 1);
      text = tableWithError(2);
      await evaluation.refresh();
      assertRmse(evaluation, 2);
    });
    registration.dispose();
  },

  async "a document that another extension supplies is evaluated"() {
    const provider = { provideTextDocumentContent: () => tableWithError(4) };
    const registration = vscode.workspace.registerTextDocumentContentProvider("supplied", provider);
    await evaluating(vscode.Uri.parse("supplied:/table.csv"), (evaluation) => assertRmse(evaluation, 4));
    registration.dispose();
  },

  async "a file rewritten with the same size and time is read again"() {
    const write = (error: number) => {
      const uri = writeFile("rewritten.csv", tableWithError(error));
      fs.utimesSync(uri.fsPath, 1000, 1000);
      return uri;
    };
    await evaluating(write(1), async (evaluation) => {
      write(2);
      await evaluation.refresh();
      assertRmse(evaluation, 2);
    });
  },

  async "a deleted file is refused, and evaluated again once restored"() {
    const uri = writeFile("deleted.csv", tableWithError(1));
    await evaluating(uri, async (evaluation) => {
      fs.rmSync(uri.fsPath);
      await evaluation.refresh();
      assert.match(evaluation.state.staleBecause ?? "", /deleted\.csv no longer exists/);
      await evaluation.retry();
      assert.match(refusalOf(evaluation), /deleted\.csv no longer exists/);
      writeFile("deleted.csv", tableWithError(2));
      await evaluation.refresh();
      assertRmse(evaluation, 2);
    });
  },
};
