import { isAbsolute } from "node:path";
import * as vscode from "vscode";
import type { Choices } from "../core/choices/choices";
import type { RoleName } from "../core/choices/roles";
import { Engine } from "../engine/worker/engine";
import { refusalForChat, reportForChat } from "../format/chat";
import { conventionsFor } from "./settings";
import { sourceAt } from "./sources/source-at";

/** As contributed in package.json, with the schema that VS Code checks this input against. */
const TOOL_NAME = "residualLens_evaluate";

type ToolInput = { path: string } & Pick<
  Choices,
  RoleName | "actual" | "predicted" | "ahead" | "season" | "rankBy" | "predictors" | "cell" | "slice" | "decimal"
>;

function uriOf(path: string): vscode.Uri {
  if (isAbsolute(path)) return vscode.Uri.file(path);
  const folder = vscode.workspace.workspaceFolders?.at(0);
  if (!folder) throw new Error("No folder is open, so the path must be absolute.");
  return vscode.Uri.joinPath(folder.uri, path);
}

/** It has an engine of its own, so that a model's choices never change a report that the user has open. */
export function chatTool(workerPath: string): Required<vscode.LanguageModelTool<ToolInput>> {
  return {
    prepareInvocation: ({ input }) => ({
      invocationMessage: "Evaluating predictions",
      confirmationMessages: {
        title: "Send a report on this file to the model?",
        message: new vscode.MarkdownString().appendText(
          `${uriOf(input.path).fsPath}\nThe model gets column names, metrics, findings and the labels of groups, but no rows.`,
        ),
      },
    }),

    async invoke({ input: { path, ...choices } }, token) {
      const uri = uriOf(path);
      const { content } = await (await sourceAt(uri).look(true)).read(new AbortController().signal);
      const engine = new Engine(workerPath, content);
      if (token.isCancellationRequested) throw new vscode.CancellationError();
      const cancellation = token.onCancellationRequested(() => engine.dispose());
      const outcome = await engine.evaluate({ ...choices, conventions: conventionsFor(uri) });
      cancellation.dispose();
      engine.dispose();
      if (outcome.kind === "cancelled") throw new vscode.CancellationError();
      if (outcome.kind === "refusal") throw new Error(refusalForChat(outcome));
      return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(reportForChat(outcome.report))]);
    },
  };
}

/** Some builds of VS Code have no language models. */
export function registerChatTool(workerPath: string): vscode.Disposable {
  return typeof vscode.lm?.registerTool === "function"
    ? vscode.lm.registerTool(TOOL_NAME, chatTool(workerPath))
    : vscode.Disposable.from();
}
