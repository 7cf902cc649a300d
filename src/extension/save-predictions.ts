import * as vscode from "vscode";
import { predictionsAsCsv } from "../format/predictions-csv";
import { COMMANDS } from "./commands/ids";
import type { Evaluation } from "./evaluation";
import { showInputError } from "./notifications";
import { exportStem } from "./sharing/export-names";
import { save } from "./sharing/save";
import { filesOf, folderForExports } from "./sharing/source-files";

/** Asks where, and writes the fit's predictions as a new CSV. */
export async function savePredictions(evaluation: Evaluation): Promise<void> {
  const { source } = evaluation;
  const ask = evaluation.askerForReport();
  const folder = folderForExports(source);
  const target = await vscode.window.showSaveDialog({
    title: "Save Predictions",
    defaultUri: folder && vscode.Uri.joinPath(folder, `${exportStem(source)}-predictions.csv`),
    filters: { CSV: ["csv"] },
  });
  if (!target) return;
  const pages = predictionsAsCsv(ask);
  try {
    await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: "Saving predictions" }, () =>
      save(target, pages, filesOf(source)),
    );
  } catch (error) {
    return showInputError(error);
  }
  if (await vscode.window.showInformationMessage("The predictions were saved.", "Evaluate"))
    await vscode.commands.executeCommand(COMMANDS.evaluate, target);
}
