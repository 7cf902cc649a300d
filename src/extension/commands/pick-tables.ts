import * as vscode from "vscode";
import { isNamedAsPart, partitionOf } from "../../readers/folder/names";
import { NOTEBOOK, TABLE_EXTENSIONS } from "../../readers/formats";
import { fileName, isSurelyTable, TABLE_GLOB } from "../sources/table-names";
import { sameUri } from "../tabs";

const MOST_LISTED = 5000;
const DEPENDENCY_FOLDERS = "**/{node_modules,site-packages,.git,.venv}/**";

interface TableItem extends vscode.QuickPickItem {
  uri?: vscode.Uri;
}

const BROWSE: TableItem = { label: "$(folder-opened) Browse…", alwaysShow: true };

/** One of the workspace's tables other than `except`, or any other file. */
export async function pickTable(placeHolder: string, except?: vscode.Uri): Promise<vscode.Uri | undefined> {
  const items = listTables().then((tables) => [...tables.filter(({ uri }) => !sameUri(uri, except)), BROWSE]);
  const item = await vscode.window.showQuickPick(items, { placeHolder, matchOnDescription: true });
  return item === BROWSE ? browse() : item?.uri;
}

/** Any number of the workspace's tables. */
export async function pickTables(placeHolder: string): Promise<vscode.Uri[] | undefined> {
  const items = await vscode.window.showQuickPick(listTables(), {
    placeHolder,
    matchOnDescription: true,
    canPickMany: true,
  });
  return items?.flatMap(({ uri }) => uri ?? []);
}

async function listTables(): Promise<TableItem[]> {
  const uris = await vscode.workspace.findFiles(TABLE_GLOB, DEPENDENCY_FOLDERS, MOST_LISTED);
  uris.sort((a, b) => Number(isSurelyTable(b)) - Number(isSurelyTable(a)) || a.path.localeCompare(b.path));
  const folders = new Map(uris.flatMap(partFolder).map((uri) => [uri.path, uri]));
  const folderItems = [...folders.values()].map((uri) => ({ ...toItem(uri), iconPath: new vscode.ThemeIcon("files") }));
  return [...folderItems, ...uris.filter((uri) => !isNamedAsPart(fileName(uri))).map(toItem)];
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
    filters: { Tables: [...TABLE_EXTENSIONS, "gz"], [NOTEBOOK.name]: NOTEBOOK.extensions, "All files": ["*"] },
  });
  return uris?.[0];
}
