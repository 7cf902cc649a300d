import assert from "node:assert/strict";
import fs from "node:fs";
import * as vscode from "vscode";
import type { Report } from "../../../src/core/report/report";
import { ChoiceMemory } from "../../../src/extension/choice-memory";
import type { Evaluation } from "../../../src/extension/evaluation";
import { Evaluations } from "../../../src/extension/evaluations";
import { memoryStorage } from "../../extension/memory-storage";

export type Cases = Record<string, () => Promise<void>>;

export function extension(): vscode.Extension<unknown> {
  const found = vscode.extensions.getExtension("residual-lens.residual-lens");
  assert.ok(found);
  return found;
}

export function writeFile(name: string, content: string | Uint8Array): vscode.Uri {
  assert.ok(vscode.workspace.workspaceFolders);
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  fs.writeFileSync(uri.fsPath, content);
  return uri;
}

export const evaluations = new Evaluations(
  vscode.Uri.joinPath(extension().extensionUri, "dist/worker.js").fsPath,
  new ChoiceMemory(memoryStorage()),
);

/** Evaluates `uri` as a view would, and lets go of it after `use`. */
export async function evaluating(uri: vscode.Uri, use: (evaluation: Evaluation) => unknown): Promise<void> {
  const hold = evaluations.hold(uri);
  try {
    await hold.evaluation.refresh();
    await use(hold.evaluation);
  } finally {
    hold.dispose();
  }
}

export function reportOf({ state: { outcome } }: Evaluation): Report {
  assert.ok(outcome?.kind === "report", JSON.stringify(outcome));
  return outcome.report;
}

export function refusalOf({ state: { outcome } }: Evaluation): string {
  assert.ok(outcome?.kind === "refusal", JSON.stringify(outcome));
  return outcome.message;
}

export function assertRmse(evaluation: Evaluation, expected: number): void {
  const { value } = reportOf(evaluation).models[0].metrics.rmse;
  assert.ok(value !== null && Math.abs(value - expected) < 1e-9, `RMSE is ${value}, not ${expected}`);
}
