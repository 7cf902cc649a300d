import { relative } from "node:path";
import * as vscode from "vscode";
import type { Choices } from "../../core/choices";
import { InputError } from "../../core/outcome";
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

/** The command line reads no settings, so columns that a setting may have picked are spelled out. */
function explicitChoices(evaluation: Evaluation): Choices {
  const { models } = finishedReport(evaluation);
  const { choices } = evaluation.state;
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
  const choices = explicitChoices(evaluation);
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
    isUnsaved && "Save the file first, as the command does not see unsaved edits.",
  ];
  void vscode.window.showInformationMessage(withoutLinks(sentences.filter(Boolean).join(" ")));
}

export function registerCopyAsCommand(panels: Panels): vscode.Disposable {
  return registerOnShownReport(COMMANDS.copyAsCommand, panels, copyAsCommand);
}
