import * as vscode from "vscode";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";

const { Active, Beside } = vscode.ViewColumn;

export function registerTrySample(panels: Panels, extensionUri: vscode.Uri): vscode.Disposable {
  const sample = (name: string) => vscode.Uri.joinPath(extensionUri, "media/samples", name);
  // The walkthrough names a topic, and stays in sight beside its sample.
  return vscode.commands.registerCommand(COMMANDS.trySample, async (topic: unknown) => {
    // Every step runs this one command, so each is ticked off by a context key of its own.
    if (typeof topic === "string")
      void vscode.commands.executeCommand("setContext", `residualLens.tried.${topic}`, true);
    switch (topic) {
      case "models":
        return void panels.open(sample("diabetes-models.csv"), Beside);
      case "forecasts":
        return void panels.open(sample("forecast-panel.csv"), Beside);
      case "baseline":
        return panels.open(sample("boston-features.csv"), Beside)?.startFitting();
      case "notebook":
        return vscode.commands.executeCommand("vscode.open", sample("boston.ipynb"), Beside);
      default:
        return void panels.open(sample("boston-holdout.csv"), topic === undefined ? Active : Beside);
    }
  });
}
