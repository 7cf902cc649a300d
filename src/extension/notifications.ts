import * as vscode from "vscode";
import { InputError } from "../core/report/outcome";

/** A notification shows `[text](command:…)` as a link, and a file, a column or a row may be named so. */
export const withoutLinks = (message: string) => message.replaceAll("](", "] (");

/** Shows a fault that the user can mend. Any other is a bug, and is thrown on. */
export function showInputError(error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  void vscode.window.showErrorMessage(withoutLinks(error.message));
}
