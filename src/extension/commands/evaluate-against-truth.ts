import * as vscode from "vscode";
import { listed } from "../../core/report/words";
import { joinedUri } from "../sources/joined-source";
import { sourceAt } from "../sources/source-at";
import { fileName } from "../sources/table-names";
import { sameUri } from "../tabs";
import type { Panels } from "../views/panels";
import { tableMeant } from "./evaluate";
import { COMMANDS } from "./ids";
import { selectedFiles } from "./menu-selection";
import { pickTable } from "./pick-tables";

export function registerEvaluateAgainstTruth(panels: Panels): vscode.Disposable {
  return vscode.commands.registerCommand(COMMANDS.evaluateAgainstTruth, async (clicked: unknown, selected: unknown) => {
    const given = selectedFiles(clicked, selected);
    const files = given.length > 0 ? given : await currentOrPicked(panels);
    if (files.length === 0) return;
    const prompt = `Choose the file with the actual values for ${listed(files.map(fileName), 3)}`;
    // The truth may be one of several selected files.
    const truth = await pickTable(prompt, files.length === 1 ? files[0] : undefined);
    if (!truth) return;
    const predictions = files.filter((file) => !sameUri(file, truth));
    if (predictions.length > 0) panels.open(joinedUri(predictions, truth));
    else void vscode.window.showInformationMessage("The actual values must be in another file than the predictions.");
  });
}

async function currentOrPicked(panels: Panels): Promise<vscode.Uri[]> {
  const current = tableMeant(undefined, panels);
  const file =
    current && sourceAt(current).files?.length === 1 ? current : await pickTable("Choose the file of predictions");
  return file ? [file] : [];
}
