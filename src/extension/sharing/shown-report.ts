import * as vscode from "vscode";
import { InputError } from "../../core/outcome";
import type { Report } from "../../core/report";
import type { Evaluation } from "../evaluation";
import { showInputError } from "../notifications";
import type { Connection } from "../views/connection";
import type { Panels } from "../views/panels";

export function finishedReport({ state: { outcome, progress } }: Evaluation): Report {
  if (progress) throw new InputError("The report is still being made. Try again when it is done.");
  if (outcome?.kind !== "report") throw new InputError("This panel has no report yet. Follow what it says first.");
  return outcome.report;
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
