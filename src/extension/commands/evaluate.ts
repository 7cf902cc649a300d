import * as vscode from "vscode";
import { mayBeTable } from "../sources/table-names";
import { activeTabUri } from "../tabs";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";

export function registerEvaluate(panels: Panels): vscode.Disposable {
  // Menus pass the file. The palette passes nothing, and a key binding may pass anything.
  return vscode.commands.registerCommand(COMMANDS.evaluate, async (target: unknown) => {
    const uri = target instanceof vscode.Uri ? target : (panels.activeUri ?? activeTable());
    if (uri) panels.open(uri);
    else await vscode.commands.executeCommand(COMMANDS.evaluateFile);
  });
}

function activeTable(): vscode.Uri | undefined {
  const uri = activeTabUri();
  return uri && mayBeTable(uri) ? uri : undefined;
}
