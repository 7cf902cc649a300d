import * as vscode from "vscode";
import { isNamedAsPart, partitionOf } from "../../readers/folder/names";
import { fileName, isSurelyTable, TABLE_EXTENSIONS, TABLE_GLOB } from "../sources/table-names";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";

const MOST_LISTED = 5000;
const DEPENDENCY_FOLDERS = "**/{node_modules,site-packages,.git,.venv}/**";

interface TableItem extends vscode.QuickPickItem {
  uri?: vscode.Uri;
}

const BROWSE: TableItem = { label: "$(folder-opened) Browse…", alwaysShow: true };

export function registerEvaluateFile(panels: Panels): vscode.Disposable {
  return vscode.commands.registerCommand(COMMANDS.evaluateFile, async () => {
    const item = await vscode.window.showQuickPick(listTables(), {
      placeHolder: "Choose a file of actual and predicted values",
      matchOnDescription: true,
    });
    const uri = item === BROWSE ? await browse() : item?.uri;
    if (uri) panels.open(uri);
  });
}

async function listTables(): Promise<TableItem[]> {
  const uris = await vscode.workspace.findFiles(TABLE_GLOB, DEPENDENCY_FOLDERS, MOST_LISTED);
  uris.sort((a, b) => Number(isSurelyTable(b)) - Number(isSurelyTable(a)) || a.path.localeCompare(b.path));
  const folders = new Map(uris.flatMap(partFolder).map((uri) => [uri.path, uri]));
  const folderItems = [...folders.values()].map((uri) => ({ ...toItem(uri), iconPath: new vscode.ThemeIcon("files") }));
  return [...folderItems, ...uris.filter((uri) => !isNamedAsPart(fileName(uri))).map(toItem), BROWSE];
}

/** The folder that a part file's table is, above any `key=value` folders. */
function partFolder(uri: vscode.Uri): vscode.Uri[] {
  if (!isNamedAsPart(fileName(uri))) return [];
  let folder = vscode.Uri.joinPath(uri, "..");
  while (partitionOf(fileName(folder))) folder = vscode.Uri.joinPath(folder, "..");
  return [folder];
}

function toItem(uri: vscode.Uri): TableItem {
  const label = fileName(uri);
  const folder = vscode.workspace.asRelativePath(uri).slice(0, -label.length - 1);
  return { label, description: folder, uri };
}

async function browse(): Promise<vscode.Uri | undefined> {
  const uris = await vscode.window.showOpenDialog({
    openLabel: "Evaluate",
    filters: { Tables: [...TABLE_EXTENSIONS, "gz"], Notebooks: ["ipynb"], "All files": ["*"] },
  });
  return uris?.[0];
}
