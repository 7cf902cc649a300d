import * as vscode from "vscode";
import { ChoiceMemory } from "./choice-memory";
import { registerEvaluate } from "./commands/evaluate";
import { registerEvaluateCellOutput } from "./commands/evaluate-cell-output";
import { registerEvaluateFile } from "./commands/evaluate-file";
import { registerEvaluateVariable } from "./commands/evaluate-variable";
import { registerTrySample } from "./commands/try-sample";
import { Evaluations } from "./evaluations";
import { CurrentTable } from "./views/current-table";
import { Panels } from "./views/panels";
import { Sidebar } from "./views/sidebar";

export function activate(context: vscode.ExtensionContext): void {
  const { extensionUri } = context;
  const evaluations = new Evaluations(context.asAbsolutePath("dist/worker.js"), new ChoiceMemory(context.globalState));
  const panels = new Panels(extensionUri, evaluations);
  const currentTable = new CurrentTable(panels);
  context.subscriptions.push(
    evaluations,
    panels,
    currentTable,
    new Sidebar(extensionUri, evaluations, currentTable),
    registerEvaluate(panels),
    registerEvaluateFile(panels),
    registerEvaluateCellOutput(panels),
    registerEvaluateVariable(panels),
    registerTrySample(panels, extensionUri),
  );
}
