import * as vscode from "vscode";
import { isOn } from "../settings";
import type { Connection } from "../views/connection";
import type { Panels } from "../views/panels";
import { isOutlier, markHover } from "./mark-text";
import { markedRows, reportsOn, type MarkedRows } from "./marked-rows";
import { problemsIn } from "./problems";

/** Checking an edited document against its report reads all of it, so typing must pause first. */
const PAUSE_MS = 150;

function decoration(extensionUri: vscode.Uri, flag: "outlier" | "unusual"): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor(`residualLens.${flag}Background`),
    gutterIconPath: vscode.Uri.joinPath(extensionUri, `media/${flag}.svg`),
    gutterIconSize: "60%",
    overviewRulerColor: new vscode.ThemeColor(flag === "outlier" ? "charts.red" : "charts.yellow"),
    overviewRulerLane: flag === "outlier" ? vscode.OverviewRulerLane.Full : vscode.OverviewRulerLane.Right,
  });
}

/** Shows the rows that each report panel flags in the file itself, for as long as the two match. */
export class OutlierMarks implements vscode.HoverProvider, vscode.Disposable {
  private readonly problems = vscode.languages.createDiagnosticCollection("residualLens");
  private readonly decorations: Record<"outlier" | "unusual", vscode.TextEditorDecorationType>;
  private readonly subscriptions: vscode.Disposable;
  /** By the address of the file. */
  private shown = new Map<string, MarkedRows>();
  private timer: NodeJS.Timeout | undefined;
  private latestUpdate = 0;

  constructor(
    extensionUri: vscode.Uri,
    private readonly panels: Panels,
  ) {
    this.decorations = { outlier: decoration(extensionUri, "outlier"), unusual: decoration(extensionUri, "unusual") };
    const schedule = () => this.schedule();
    this.subscriptions = vscode.Disposable.from(
      panels.onDidChange(schedule),
      vscode.window.onDidChangeVisibleTextEditors(schedule),
      vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("residualLens") && schedule()),
      vscode.workspace.onDidChangeTextDocument((change) => this.edited(change)),
      vscode.languages.registerHoverProvider({ pattern: "**" }, this),
      this.problems,
      ...Object.values(this.decorations),
    );
  }

  provideHover({ uri }: vscode.TextDocument, { line }: vscode.Position): vscode.Hover | undefined {
    const marks = isOn("markOutliers", uri) ? this.shown.get(uri.toString()) : undefined;
    const row = marks?.byFile.get(uri.toString())?.find((marked) => marked.line === line + 1);
    return marks && row && new vscode.Hover(markHover(row, marks));
  }

  dispose(): void {
    this.latestUpdate++;
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private edited({ document: { uri }, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (!this.panels.connections.some((connection) => reportsOn(connection, uri))) return;
    if (contentChanges.length > 0 && this.shown.delete(uri.toString())) this.draw();
    this.schedule();
  }

  private schedule(): void {
    const update = ++this.latestUpdate;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.update(update), PAUSE_MS);
  }

  private async update(update: number): Promise<void> {
    const found = await Promise.all(this.panels.connections.filter(hasAudience).map(markedRows));
    if (update !== this.latestUpdate) return;
    // Of two reports on one file, the later wins.
    this.shown = new Map(
      found.flatMap((marks) => (marks ? [...marks.byFile.keys()].map((file) => [file, marks]) : [])),
    );
    this.draw();
  }

  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const { uri } = editor.document;
      const rows = (isOn("markOutliers", uri) && this.shown.get(uri.toString())?.byFile.get(uri.toString())) || [];
      for (const [flag, type] of Object.entries(this.decorations)) {
        const flagged = rows.filter((row) => isOutlier(row) === (flag === "outlier"));
        editor.setDecorations(
          type,
          flagged.map(({ line }) => new vscode.Range(line - 1, 0, line - 1, 0)),
        );
      }
    }
    this.problems.clear();
    for (const [file, marks] of this.shown) {
      const uri = vscode.Uri.parse(file);
      if (isOn("outliersInProblems", uri)) this.problems.set(uri, problemsIn(file, marks));
    }
    const paths = [...this.shown.keys()].map((file) => vscode.Uri.parse(file).fsPath);
    void vscode.commands.executeCommand("setContext", "residualLens.markedFiles", paths);
  }
}

/** Finding the rows is a pass over all of them, which is wasted on a file that nobody has open. */
function hasAudience(connection: Connection): boolean {
  const table = connection.evaluation?.source.files?.[0];
  const isVisible = vscode.window.visibleTextEditors.some(({ document }) => reportsOn(connection, document.uri));
  return isVisible || (table !== undefined && isOn("outliersInProblems", table));
}
