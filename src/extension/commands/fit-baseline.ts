import * as vscode from "vscode";
import type { Panels } from "../views/panels";
import { tableMeant } from "./evaluate";
import { COMMANDS } from "./ids";
import { pickTable } from "./pick-tables";

export function registerFitBaseline(panels: Panels): vscode.Disposable {
  return vscode.commands.registerCommand(COMMANDS.fitBaseline, async (target: unknown) => {
    const uri = tableMeant(target, panels) ?? (await pickTable("Choose a table to fit"));
    if (uri) void panels.open(uri)?.startFitting();
  });
}
