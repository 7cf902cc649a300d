import * as vscode from "vscode";
import { InputError } from "../../core/outcome";
import type { Report } from "../../core/report";
import type { Evaluation } from "../evaluation";
import type { Connection } from "../views/connection";
import type { Panels } from "../views/panels";

export function finishedReport({ state: { outcome, progress } }: Evaluation): Report {
  if (progress) throw new InputError("The report is still being made. Try again when it is done.");
  if (outcome?.kind !== "report") throw new InputError("This panel has no report yet. Follow what it says first.");
  return outcome.report;
}

/** A notification shows `[text](command:…)` as a link, and a file or a column may be named so. */
export const withoutLinks = (message: string) => message.replaceAll("](", "] (");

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
      if (!(error instanceof InputError)) throw error;
      void vscode.window.showErrorMessage(withoutLinks(error.message));
    }
  });
}
