import * as vscode from "vscode";

// Tabs are used in place of text editors, since a file that is huge, compressed or shown by another extension has none.

export function activeTabUri(): vscode.Uri | undefined {
  const tab = vscode.window.tabGroups.activeTabGroup.activeTab;
  return tab && tabUri(tab);
}

export function tabsShowing(uri: vscode.Uri): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs).filter((tab) => sameUri(tabUri(tab), uri));
}

/** Where `uri` can open without covering a report. */
export function columnBesideReport(uri: vscode.Uri): vscode.ViewColumn {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  const preferred = [...tabsShowing(uri).map((tab) => tab.group), activeTabGroup, ...all];
  const free = preferred.find((group) => !(group.activeTab?.input instanceof vscode.TabInputWebview));
  return free?.viewColumn ?? vscode.ViewColumn.Beside;
}

/** Where a report can open without covering the notebook that it follows. */
export function columnBesideNotebook(): vscode.ViewColumn {
  const isInReport = vscode.window.tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputWebview;
  return isInReport ? vscode.ViewColumn.Active : vscode.ViewColumn.Beside;
}

export function sameUri(a: vscode.Uri | undefined, b: vscode.Uri | undefined): boolean {
  return a?.toString() === b?.toString();
}

function tabUri({ input }: vscode.Tab): vscode.Uri | undefined {
  if (input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom) return input.uri;
  if (input instanceof vscode.TabInputNotebook) return input.uri;
  return input instanceof vscode.TabInputTextDiff ? input.modified : undefined;
}
