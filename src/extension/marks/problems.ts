import * as vscode from "vscode";
import { isOutlier, markSummary } from "./mark-text";
import type { MarkedRows } from "./marked-rows";

/** VS Code shows no more for a file, and would not choose the worst. */
const MOST_PROBLEMS = 1000;

export function problemsIn(file: string, marks: MarkedRows): vscode.Diagnostic[] {
  return (marks.byFile.get(file) ?? []).slice(0, MOST_PROBLEMS).map((row) => {
    const { Warning, Information } = vscode.DiagnosticSeverity;
    const range = new vscode.Range(row.line - 1, 0, row.line - 1, Number.MAX_SAFE_INTEGER);
    const problem = new vscode.Diagnostic(range, markSummary(row, marks), isOutlier(row) ? Warning : Information);
    return Object.assign(problem, { source: "Residual Lens" });
  });
}
