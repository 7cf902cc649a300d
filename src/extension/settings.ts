import * as vscode from "vscode";
import type { Conventions } from "../core/choices/choices";

export function conventionsFor(uri: vscode.Uri): Conventions {
  const setting = vscode.workspace.getConfiguration("residualLens", uri).get<Record<string, unknown>>("columnNames");
  return { actual: names(setting?.actual), predicted: names(setting?.predicted), ignore: names(setting?.ignore) };
}

export function isOn(setting: "liveRefresh" | "markOutliers" | "outliersInProblems", uri: vscode.Uri): boolean {
  return vscode.workspace.getConfiguration("residualLens", uri).get(setting) === true;
}

/** VS Code warns of a setting that breaks its schema, but passes it on all the same. */
function names(value: unknown): string[] {
  return [value].flat().filter((name) => typeof name === "string");
}
