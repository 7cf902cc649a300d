import * as vscode from "vscode";
import { InputError } from "../../core/report/outcome";
import type { Report } from "../../core/report/report";
import type { Evaluation } from "../evaluation";
import { showInputError } from "../notifications";
import type { Connection } from "../views/connection";
import type { Panels } from "../views/panels";

/** The report on screen, carrying what the views say of its source, so that an export says it too. */
export async function finishedReport(evaluation: Evaluation): Promise<Report> {
  await evaluation.markIfEarlier();
  const { outcome, progress, staleBecause, sourceNote } = evaluation.state;
  if (progress) throw new InputError("The report is still being made. Try again when it is done.");
  if (outcome?.kind !== "report") throw new InputError("This panel has no report yet. Follow what it says first.");
  const { version, notes, ...report } = outcome.report;
  return { version, outdated: staleBecause, ...report, notes: sourceNote ? [sourceNote, ...notes] : notes };
}

/** A command on the report in view. What stands in its way is shown as an error. */
export function registerOnShownReport(
  id: string,
  panels: Panels,
  run: (evaluation: Evaluation, connection: Connection) => Promise<void>,
): vscode.Disposable {
  return vscode.commands.registerCommand(id, async () => {
    const connection = panels.shownConnection;
    try {
      if (!connection?.evaluation) throw new InputError("No report is in view. Run Evaluate Predictions first.");
      await run(connection.evaluation, connection);
    } catch (error) {
      showInputError(error);
    }
  });
}
