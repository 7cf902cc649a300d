import * as vscode from "vscode";
import { InputError } from "../../core/report/outcome";
import { counted } from "../../core/report/words";
import type { Evaluation } from "../evaluation";
import { withoutLinks } from "../notifications";
import { fileName } from "../sources/table-names";
import type { Connection } from "../views/connection";
import { exportStem } from "./export-names";
import { save } from "./save";
import { filesOf, folderForExports } from "./source-files";

async function mayReplace(targets: vscode.Uri[]): Promise<boolean> {
  const statuses = await Promise.allSettled(targets.map((target) => vscode.workspace.fs.stat(target)));
  const taken = targets.filter((_, at) => statuses[at].status === "fulfilled").map(fileName);
  if (taken.length === 0) return true;
  const question = `Replace ${counted(taken.length, "file")} in this folder?`;
  return !!(await vscode.window.showWarningMessage(question, { modal: true, detail: taken.join("\n") }, "Replace"));
}

/** Has the panel draw every plot, and saves each as a PNG in a folder of the user's choice. */
export async function exportPlots({ source }: Evaluation, connection: Connection): Promise<void> {
  const pictures = await connection.pictures();
  if (pictures.length === 0)
    throw new InputError("The plots could not be drawn. Keep the report in view, and try again.");
  const folders = await vscode.window.showOpenDialog({
    title: "Folder for the Plots",
    openLabel: "Export",
    defaultUri: folderForExports(source),
    canSelectFiles: false,
    canSelectFolders: true,
  });
  if (!folders) return;
  const targets = pictures.map(({ name }) => vscode.Uri.joinPath(folders[0], `${exportStem(source)}-${name}.png`));
  if (!(await mayReplace(targets))) return;
  for (const [at, { png }] of pictures.entries()) {
    await save(targets[at], Buffer.from(png, "base64"), filesOf(source));
  }
  void vscode.window.showInformationMessage(
    withoutLinks(`Exported ${counted(pictures.length, "plot")} to ${fileName(folders[0])}.`),
  );
}
