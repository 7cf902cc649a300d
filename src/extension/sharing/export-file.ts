import * as vscode from "vscode";
import { FORMAT_EXTENSIONS, type Exportable, type Format } from "../../format/export";
import { render } from "../../format/render";
import type { Evaluation } from "../evaluation";
import { withoutLinks } from "../notifications";
import { fileName } from "../sources/table-names";
import { exportStem } from "./export-names";
import { save } from "./save";
import { finishedReport } from "./shown-report";
import { filesOf, folderForExports } from "./source-files";

interface ExportRequest extends Pick<Exportable, "flagRule"> {
  format: Format;
  extensionUri: vscode.Uri;
}

/** Writes the evaluation's report as it is now. Resolves to what the user should know of the file, if anything. */
export async function writeReport(
  evaluation: Evaluation,
  { format, flagRule, extensionUri }: ExportRequest,
  target: vscode.Uri,
): Promise<string | undefined> {
  const report = await finishedReport(evaluation);
  const { title, choices, model } = evaluation.state;
  const ask = evaluation.askerForReport();
  const readBundle = async (name: string) =>
    new TextDecoder().decode(await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, "dist", name)));
  const { content, caveat } = await render(format, { title, report, choices, model, flagRule, ask, readBundle });
  await save(target, Buffer.from(content), filesOf(evaluation.source));
  return [report.outdated && "It is marked as an earlier version.", caveat].filter(Boolean).join(" ") || undefined;
}

/** Asks where the report should go, writes it, and offers to open it. */
export async function exportFile(evaluation: Evaluation, request: ExportRequest): Promise<void> {
  const { format } = request;
  const { source } = evaluation;
  const extensions = FORMAT_EXTENSIONS[format];
  const folder = folderForExports(source);
  const name = `${exportStem(source)}-${format === "csv" ? "flagged" : "report"}.${extensions[0]}`;
  const target = await vscode.window.showSaveDialog({
    title: "Export Report",
    saveLabel: "Export",
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
    filters: { [format.toUpperCase()]: extensions },
  });
  if (!target) return;
  const caveat = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: "Exporting the report" },
    () => writeReport(evaluation, request, target),
  );
  // A browser cannot reach a file that is on a remote machine or a virtual file system.
  const opensInBrowser = format === "html" && target.scheme === "file" && !vscode.env.remoteName;
  const open = () =>
    opensInBrowser ? vscode.env.openExternal(target) : vscode.commands.executeCommand("vscode.open", target);
  void vscode.window
    .showInformationMessage(withoutLinks(`Exported ${fileName(target)}. ${caveat ?? ""}`), "Open")
    .then((picked) => picked && open());
}
