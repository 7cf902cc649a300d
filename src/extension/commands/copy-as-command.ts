import { relative } from "node:path";
import * as vscode from "vscode";
import type { Choices } from "../../core/choices/choices";
import { InputError } from "../../core/report/outcome";
import type { Report } from "../../core/report/report";
import { commandArguments } from "../../format/command-line";
import { shellAt, shellLine } from "../../format/shell";
import type { Evaluation } from "../evaluation";
import { withoutLinks } from "../notifications";
import { conventionsFor } from "../settings";
import { finishedReport, registerOnShownReport } from "../sharing/shown-report";
import { filesOf } from "../sharing/source-files";
import { tabsShowing } from "../tabs";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";

/** The command line knows neither settings nor earlier versions, so columns that those may have picked are spelled out. */
function explicitChoices(evaluation: Evaluation, { models }: Report): Choices {
  const choices = { ...evaluation.state.choices, ...evaluation.keptRoles };
  const { actual = [], predicted = [], ignore = [] } = conventionsFor(evaluation.source.uri);
  // Joined files and a baseline give models names that are no column of a file.
  const isOwnColumns =
    filesOf(evaluation.source).length === 1 &&
    !choices.baseline &&
    models.every((model) => model.actual === models[0].actual);
  if ([...actual, ...predicted, ...ignore].length === 0 || !isOwnColumns || choices.predicted) return choices;
  return { ...choices, actual: models[0].actual, predicted: [...new Set(models.map((model) => model.predicted))] };
}

async function copyAsCommand(evaluation: Evaluation): Promise<void> {
  const report = await finishedReport(evaluation);
  const choices = explicitChoices(evaluation, report);
  const { truth } = evaluation.source;
  const uris = filesOf(evaluation.source);
  if (uris.length === 0 || uris.some(({ scheme }) => scheme !== "file")) {
    throw new InputError("The command line reads files on a disk. Save this table as one, and evaluate that file.");
  }
  // A terminal starts in the workspace's folder, and a path from there also holds in CI.
  const folder = vscode.workspace.getWorkspaceFolder(uris[0]);
  const pathOf = ({ fsPath }: vscode.Uri) => (folder ? relative(folder.uri.fsPath, fsPath) || "." : fsPath);
  const shell = shellAt(vscode.env.shell);
  const args = commandArguments(uris.filter((uri) => uri !== truth).map(pathOf), truth && pathOf(truth), choices);
  await vscode.env.clipboard.writeText(shellLine(["residual-lens", ...args], shell));

  const isUnsaved = uris.flatMap(tabsShowing).some(({ isDirty }) => isDirty);
  const sentences = [
    `Copied the command for ${shell === "POSIX" ? "a POSIX shell" : shell}.`,
    folder && `Run it in ${folder.name}.`,
    report.outdated && `It will give other numbers, as this report is of an earlier version. ${report.outdated}`,
    isUnsaved && "The command does not see unsaved edits.",
  ];
  const { showInformationMessage, showWarningMessage } = vscode.window;
  void (report.outdated || isUnsaved ? showWarningMessage : showInformationMessage)(
    withoutLinks(sentences.filter(Boolean).join(" ")),
  );
}

export function registerCopyAsCommand(panels: Panels): vscode.Disposable {
  return registerOnShownReport(COMMANDS.copyAsCommand, panels, copyAsCommand);
}
