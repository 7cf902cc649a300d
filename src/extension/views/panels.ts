import * as vscode from "vscode";
import { overviewQueries } from "../../format/overview";
import type { Revival } from "../../protocol/messages";
import type { Evaluation } from "../evaluation";
import type { Evaluations } from "../evaluations";
import { restoreUnsavedEdits } from "../sources/file-text";
import { outlastsReload, sourceAt } from "../sources/source-at";
import { Connection } from "./connection";
import { loadPage } from "./page";
import { tabTitles } from "./tab-titles";

const VIEW_TYPE = "residualLens.report";

interface OpenPanel {
  uri: vscode.Uri;
  panel: vscode.WebviewPanel;
  connection: Connection;
}

/** The report panels: one for each source. */
export class Panels implements vscode.WebviewPanelSerializer, vscode.Disposable {
  private readonly bySource = new Map<string, OpenPanel>();
  private readonly serializer = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, this);
  private readonly changes = new vscode.EventEmitter<void>();
  /** Fires when a panel opens, closes, gains or loses the focus, or shows something else. */
  readonly onDidChange = this.changes.event;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly evaluations: Evaluations,
  ) {
    this.onDidChange(() => this.retitle());
  }

  get activeUri(): vscode.Uri | undefined {
    return [...this.bySource.values()].find(({ panel }) => panel.active)?.uri;
  }

  /** In the order in which they were opened. */
  get connections(): Connection[] {
    return [...this.bySource.values()].map(({ connection }) => connection);
  }

  /** That of the panel with the focus, or else of the only one in view. */
  get shownConnection(): Connection | undefined {
    const visible = [...this.bySource.values()].filter(({ panel }) => panel.visible);
    return (visible.length === 1 ? visible[0] : visible.find(({ panel }) => panel.active))?.connection;
  }

  has(uri: vscode.Uri): boolean {
    return this.bySource.has(uri.toString());
  }

  /** Brings up the report of `uri` as it is now. */
  open(uri: vscode.Uri, column = vscode.ViewColumn.Active): Evaluation | undefined {
    const existing = this.bySource.get(uri.toString());
    if (existing) {
      existing.panel.reveal();
      void existing.connection.evaluation?.refresh(true);
    } else {
      const options = { enableFindWidget: true };
      this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, "Residual Lens", column, options), uri);
    }
    return this.bySource.get(uri.toString())?.connection.evaluation;
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel, saved: Partial<Revival> | undefined): Promise<void> {
    if (typeof saved?.source !== "string") return void panel.dispose();
    const uri = vscode.Uri.parse(saved.source);
    if (!outlastsReload(uri)) return void panel.dispose();
    let isClosed = false;
    panel.onDidDispose(() => (isClosed = true));
    await Promise.all((sourceAt(uri).files ?? [uri]).map(restoreUnsavedEdits));
    if (isClosed) return;
    // VS Code revives a panel only when it is first shown, so its source may have gained another since the reload.
    this.bySource.get(saved.source)?.panel.dispose();
    const evaluation = this.adopt(panel, uri);
    evaluation?.selectModel(saved.model);
    // These are not remembered for the file, but belong to this panel.
    const { fit, baseline } = saved.choices ?? {};
    if (fit ?? baseline) await evaluation?.choose({ ...saved.choices, leaveOut: undefined });
  }

  dispose(): void {
    this.serializer.dispose();
    this.changes.dispose();
  }

  private adopt(panel: vscode.WebviewPanel, uri: vscode.Uri): Evaluation | undefined {
    const connection = new Connection(panel.webview, this.evaluations, overviewQueries);
    this.bySource.set(uri.toString(), { uri, panel, connection });
    loadPage(panel.webview, this.extensionUri, "panel");
    connection.show(uri);
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, "media/icon.svg");
    connection.onDidChange(() => this.changes.fire());
    panel.onDidChangeViewState(() => this.changes.fire());
    panel.onDidDispose(() => {
      this.bySource.delete(uri.toString());
      connection.dispose();
      this.changes.fire();
    });
    this.changes.fire();
    return connection.evaluation;
  }

  private retitle(): void {
    const open = [...this.bySource.values()];
    const titles = tabTitles(
      open.map(({ uri, connection }) => ({ path: uri.path, title: connection.evaluation?.state.title ?? "" })),
    );
    open.forEach(({ panel }, at) => (panel.title = `Report: ${titles[at]}`));
  }
}
