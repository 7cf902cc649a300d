import * as vscode from "vscode";
import { isSurelyTable } from "../sources/table-names";
import { activeTabUri, sameUri, tabsShowing } from "../tabs";
import type { Panels } from "./panels";

/** The table being looked at, in an editor or a report. It stays current while other things have the focus. */
export class CurrentTable implements vscode.Disposable {
  private current: vscode.Uri | undefined;
  private readonly subscriptions: vscode.Disposable;
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;

  constructor(private readonly panels: Panels) {
    const { tabGroups } = vscode.window;
    const update = () => this.update();
    this.subscriptions = vscode.Disposable.from(
      tabGroups.onDidChangeTabs(update),
      tabGroups.onDidChangeTabGroups(update),
      panels.onDidChange(update),
      this.changes,
    );
    this.update();
  }

  get uri(): vscode.Uri | undefined {
    return this.current;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private update(): void {
    const next = this.activeTable() ?? this.panels.activeUri ?? this.currentIfOpen();
    if (sameUri(next, this.current)) return;
    this.current = next;
    this.changes.fire();
  }

  private activeTable(): vscode.Uri | undefined {
    const uri = activeTabUri();
    return uri && (isSurelyTable(uri) || this.panels.has(uri)) ? uri : undefined;
  }

  private currentIfOpen(): vscode.Uri | undefined {
    const uri = this.current;
    return uri && (this.panels.has(uri) || tabsShowing(uri).length > 0) ? uri : undefined;
  }
}
