import * as vscode from "vscode";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";

export function registerTrySample(panels: Panels, extensionUri: vscode.Uri): vscode.Disposable {
  return vscode.commands.registerCommand(COMMANDS.trySample, () =>
    panels.open(vscode.Uri.joinPath(extensionUri, "media/samples/boston-holdout.csv")),
  );
}
