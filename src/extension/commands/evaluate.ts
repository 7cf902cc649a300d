import * as vscode from "vscode";
import { mayBeTable } from "../sources/table-names";
import { activeTabUri } from "../tabs";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";

export function registerEvaluate(panels: Panels): vscode.Disposable {
  return vscode.commands.registerCommand(COMMANDS.evaluate, async (target: unknown) => {
    const uri = tableMeant(target, panels);
    if (uri) void panels.open(uri)?.stopFitting();
    else await vscode.commands.executeCommand(COMMANDS.evaluateFile);
  });
}

/** Menus pass the file. The palette passes nothing, and a key binding may pass anything. */
export function tableMeant(target: unknown, panels: Panels): vscode.Uri | undefined {
  return target instanceof vscode.Uri ? target : (panels.activeUri ?? activeTable());
}

function activeTable(): vscode.Uri | undefined {
  const uri = activeTabUri();
  return uri && mayBeTable(uri) ? uri : undefined;
}
