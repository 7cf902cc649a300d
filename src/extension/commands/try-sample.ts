import * as vscode from "vscode";
import type { TabId } from "../../protocol/messages";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";

const { Active, Beside } = vscode.ViewColumn;

export function registerTrySample(panels: Panels, extensionUri: vscode.Uri): vscode.Disposable {
  const sample = (name: string) => vscode.Uri.joinPath(extensionUri, "media/samples", name);
  function show(name: string, tab: TabId, column = Beside) {
    const evaluation = panels.open(sample(name), column);
    panels.connections.find((connection) => connection.evaluation === evaluation)?.openTab(tab);
    return evaluation;
  }
  // The walkthrough names a topic, and stays in sight beside its sample.
  return vscode.commands.registerCommand(COMMANDS.trySample, async (topic: unknown) => {
    // Every step runs this one command, so each is ticked off by a context key of its own.
    if (typeof topic === "string")
      void vscode.commands.executeCommand("setContext", `residualLens.tried.${topic}`, true);
    switch (topic) {
      case "models":
        return void show("diabetes-models.csv", "compare");
      case "forecasts":
        return void show("forecast-panel.csv", "diagnostics");
      case "horizons":
        return void show("rolling-forecasts.csv", "horizons");
      case "baseline":
        return show("boston-features.csv", "fit")?.startFitting();
      case "notebook":
        return vscode.commands.executeCommand("vscode.open", sample("boston.ipynb"), Beside);
      default:
        return void show("boston-holdout.csv", "overview", topic === undefined ? Active : Beside);
    }
  });
}
