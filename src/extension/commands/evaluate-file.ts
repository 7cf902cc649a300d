import * as vscode from "vscode";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";
import { pickTable } from "./pick-tables";

export function registerEvaluateFile(panels: Panels): vscode.Disposable {
  return vscode.commands.registerCommand(COMMANDS.evaluateFile, async () => {
    const uri = await pickTable("Choose a file of actual and predicted values");
    if (uri) void panels.open(uri)?.stopFitting();
  });
}
