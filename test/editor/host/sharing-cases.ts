import assert from "node:assert/strict";
import * as vscode from "vscode";
import type { Report } from "../../../src/core/report/report";
import { chatTool } from "../../../src/extension/chat-tool";
import { writeReport } from "../../../src/extension/sharing/export-file";
import { tableWithError } from "../tables";
import { type Cases, evaluating, extension, writeFile } from "./support";

const { extensionUri } = extension();
const tool = chatTool(vscode.Uri.joinPath(extensionUri, "dist/worker.js").fsPath);
const { token } = new vscode.CancellationTokenSource();

/** Files by path, with no folders. */
function memoryFileSystem(files: Map<string, Uint8Array>): vscode.FileSystemProvider {
  const contentOf = (uri: vscode.Uri) => {
    const content = files.get(uri.path);
    if (!content) throw vscode.FileSystemError.FileNotFound(uri);
    return content;
  };
  return {
    onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
    watch: () => vscode.Disposable.from(),
    stat: (uri) => ({
      ctime: 0,
      mtime: 0,
      ...(uri.path === "/"
        ? { type: vscode.FileType.Directory, size: 0 }
        : { type: vscode.FileType.File, size: contentOf(uri).length }),
    }),
    readDirectory: () => [],
    createDirectory: () => {},
    readFile: contentOf,
    writeFile: ({ path }, content) => void files.set(path, content),
    delete: ({ path }) => void files.delete(path),
    rename(from, to) {
      files.set(to.path, contentOf(from));
      files.delete(from.path);
    },
  };
}

export const sharingCases: Cases = {
  async "a report is exported to a virtual file system, but not over its input"() {
    const files = new Map<string, Uint8Array>([["/in.csv", Buffer.from(tableWithError(2))]]);
    const registration = vscode.workspace.registerFileSystemProvider("exports", memoryFileSystem(files));
    const at = (path: string) => vscode.Uri.from({ scheme: "exports", path });
    await evaluating(at("/in.csv"), async (evaluation) => {
      await writeReport(evaluation, { format: "html", extensionUri }, at("/out.html"));
      await assert.rejects(writeReport(evaluation, { format: "csv", extensionUri }, at("/IN.csv")), /is the input/);
    }).finally(() => registration.dispose());
    assert.deepEqual([...files.keys()], ["/in.csv", "/out.html"]);
    assert.match(new TextDecoder().decode(files.get("/out.html")), /^<!DOCTYPE html>.*"rmse":\{"value":2\b/s);
  },

  async "the chat tool is offered, asks first, and gives the exact report"() {
    assert.ok(vscode.lm.tools.some(({ name }) => name === "residualLens_evaluate"));
    writeFile("chat.csv", tableWithError(3));
    const input = { path: "chat.csv" };
    const prepared = await tool.prepareInvocation({ input }, token);
    assert.match((prepared?.confirmationMessages?.message as vscode.MarkdownString).value, /chat\.csv/);
    const result = await tool.invoke({ input, toolInvocationToken: undefined }, token);
    const report = JSON.parse((result?.content[0] as vscode.LanguageModelTextPart).value) as Report;
    assert.equal(report.models[0].metrics.mae.value, 3);
  },

  async "the chat tool says why it cannot evaluate a file"() {
    const options = { input: { path: "absent.csv" }, toolInvocationToken: undefined };
    await assert.rejects(async () => tool.invoke(options, token), /absent\.csv no longer exists/);
  },
};
