import * as vscode from "vscode";
import { joinedUri } from "../sources/joined-source";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";
import { selectedFiles } from "./menu-selection";
import { pickTables } from "./pick-tables";

export function registerComparePredictions(panels: Panels): vscode.Disposable {
  return vscode.commands.registerCommand(COMMANDS.comparePredictions, async (clicked: unknown, selected: unknown) => {
    const given = selectedFiles(clicked, selected);
    const files =
      given.length > 1 ? given : await pickTables("Choose two or more files of predictions for the same cases");
    if (files && files.length > 1) panels.open(joinedUri(files));
    else if (files) void vscode.window.showInformationMessage("A comparison needs two or more files.");
  });
}
