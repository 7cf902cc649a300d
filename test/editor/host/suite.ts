import * as vscode from "vscode";
import { commandCases } from "./command-cases";
import { evaluationCases } from "./evaluation-cases";
import { notebookCases } from "./notebook-cases";
import { refreshCases } from "./refresh-cases";
import { sharingCases } from "./sharing-cases";
import { sourceCases } from "./source-cases";

/** VS Code calls this inside its extension host, where vitest cannot run. */
export async function run(): Promise<void> {
  let failures = 0;
  for (const [name, check] of Object.entries({
    ...commandCases,
    ...sourceCases,
    ...notebookCases,
    ...evaluationCases,
    ...sharingCases,
    ...refreshCases,
  })) {
    try {
      await check();
      console.log(`✓ ${name}`);
    } catch (error) {
      failures++;
      console.log(`✗ ${name}\n${(error as Error).stack}`);
    }
    await vscode.commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
    await vscode.commands.executeCommand("workbench.action.closeAllEditors");
  }
  if (failures > 0) throw new Error(`${failures} cases failed`);
}
