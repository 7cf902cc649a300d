import * as vscode from "vscode";
import { formatCount } from "../../core/report/words";
import { markSummary } from "../marks/mark-text";
import { markedRows, reportsOn } from "../marks/marked-rows";
import { revealLine } from "../sources/reveal-line";
import { fileName } from "../sources/table-names";
import { sameUri } from "../tabs";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";

const STATUS_MS = 5000;

export function registerStepToOutlier(panels: Panels): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.commands.registerCommand(COMMANDS.nextOutlier, () => step(panels, 1)),
    vscode.commands.registerCommand(COMMANDS.previousOutlier, () => step(panels, -1)),
  );
}

/** Goes on from the cursor in the file that is being looked at, or whose report is, and round again at its end. */
async function step(panels: Panels, direction: 1 | -1): Promise<void> {
  const { activeTextEditor, visibleTextEditors, showInformationMessage: say } = vscode.window;
  const active = panels.connections.find(({ evaluation }) => sameUri(evaluation?.source.uri, panels.activeUri));
  const edited = active ? undefined : activeTextEditor?.document.uri;
  const connection = active ?? panels.connections.findLast((other) => edited && reportsOn(other, edited));
  if (!connection) return void say("Evaluate a file first. Its outliers are marked while its report is open.");
  const marks = await markedRows(connection);
  if (!marks) return void say("There is no finished report of the file as it is now. Evaluate it again.");

  const address = edited?.toString() ?? [...marks.byFile.keys()].at(0);
  const rows = marks.byFile.get(address ?? "")?.toSorted((a, b) => direction * (a.line - b.line));
  if (!address || !rows) return void say(`No line of this table has |z| above ${marks.threshold}.`);
  const file = vscode.Uri.parse(address);
  const editor = edited ? activeTextEditor : visibleTextEditors.find(({ document }) => sameUri(document.uri, file));
  const cursor = editor && editor.selection.active.line + 1;
  const next = rows.find(({ line }) => cursor !== undefined && direction * (line - cursor) > 0) ?? rows[0];
  await revealLine(file, next.line, { preserveFocus: false });

  const place = rows.filter(({ line }) => line <= next.line).length;
  const progress = `${formatCount(place)} of ${formatCount(rows.length)} in ${fileName(file)}`;
  vscode.window.setStatusBarMessage(`${progress}. ${markSummary(next, marks)}`, STATUS_MS);
}
