import * as vscode from "vscode";
import { registerChatTool } from "./chat-tool";
import { ChoiceMemory } from "./choice-memory";
import { registerComparePredictions } from "./commands/compare-predictions";
import { registerCopyAsCommand } from "./commands/copy-as-command";
import { registerEvaluate } from "./commands/evaluate";
import { registerEvaluateAgainstTruth } from "./commands/evaluate-against-truth";
import { registerEvaluateCellOutput } from "./commands/evaluate-cell-output";
import { registerEvaluateFile } from "./commands/evaluate-file";
import { registerEvaluateVariable } from "./commands/evaluate-variable";
import { registerExportReport } from "./commands/export-report";
import { registerFitBaseline } from "./commands/fit-baseline";
import { registerStepToOutlier } from "./commands/step-to-outlier";
import { registerTrySample } from "./commands/try-sample";
import { Evaluations } from "./evaluations";
import { OutlierMarks } from "./marks/outlier-marks";
import { CurrentTable } from "./views/current-table";
import { Panels } from "./views/panels";
import { Sidebar } from "./views/sidebar";

export function activate(context: vscode.ExtensionContext): void {
  const { extensionUri } = context;
  const workerPath = context.asAbsolutePath("dist/worker.js");
  const evaluations = new Evaluations(workerPath, new ChoiceMemory(context.globalState));
  const panels = new Panels(extensionUri, evaluations);
  const currentTable = new CurrentTable(panels);
  context.subscriptions.push(
    evaluations,
    panels,
    currentTable,
    new Sidebar(extensionUri, evaluations, currentTable),
    new OutlierMarks(extensionUri, panels),
    registerEvaluate(panels),
    registerComparePredictions(panels),
    registerEvaluateAgainstTruth(panels),
    registerStepToOutlier(panels),
    registerEvaluateFile(panels),
    registerEvaluateCellOutput(panels),
    registerEvaluateVariable(panels),
    registerFitBaseline(panels),
    registerExportReport(panels, extensionUri),
    registerCopyAsCommand(panels),
    registerChatTool(workerPath),
    registerTrySample(panels, extensionUri),
  );
}
