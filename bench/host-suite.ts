import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";

/** Long enough for the largest input's report and plots. */
const WATCH_MILLISECONDS = 12_000;

/** Runs inside the extension host, and prints rows of the editor's table. */
export async function run() {
  const extension = vscode.extensions.getExtension("residual-lens.residual-lens");
  // The workbench's own start-up would count as a stall.
  await setTimeout(5000);
  const start = performance.now();
  await extension.activate();
  console.log(`| Activation | | ${(performance.now() - start).toFixed(0)} ms |`);

  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await vscode.commands.executeCommand(
    "residualLens.evaluate",
    vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, "narrow-1e7.csv"),
  );
  await setTimeout(WATCH_MILLISECONDS);
  console.log(`| Longest stall of the extension host, narrow-1e7.csv | | ${(delay.max / 1e6).toFixed(0)} ms |`);
}
