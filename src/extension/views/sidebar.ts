import * as vscode from "vscode";
import type { Evaluations } from "../evaluations";
import { Connection } from "./connection";
import type { CurrentTable } from "./current-table";
import { loadPage } from "./page";

/** Shows the current table, and does no work while it is hidden. */
export class Sidebar implements vscode.WebviewViewProvider, vscode.Disposable {
  private readonly registration = vscode.window.registerWebviewViewProvider("residualLens.sidebar", this);

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly evaluations: Evaluations,
    private readonly currentTable: CurrentTable,
  ) {}

  resolveWebviewView(view: vscode.WebviewView): void {
    const connection = new Connection(view.webview, this.evaluations);
    const follow = () => connection.show(view.visible ? this.currentTable.uri : undefined);
    const subscriptions = vscode.Disposable.from(
      this.currentTable.onDidChange(follow),
      view.onDidChangeVisibility(follow),
      connection,
    );
    view.onDidDispose(() => void subscriptions.dispose());
    loadPage(view.webview, this.extensionUri, "sidebar");
    follow();
  }

  dispose(): void {
    this.registration.dispose();
  }
}
