import * as vscode from "vscode";
import { InputError } from "../../core/report/outcome";
import { counted, listed } from "../../core/report/words";
import { currentNotebookEditor, offerKernels } from "../notebooks/documents";
import { NoKernelError } from "../notebooks/jupyter";
import { listVariables } from "../notebooks/kernel-requests";
import {
  actualVectors,
  likelyPairs,
  predictedVectors,
  tablesByPromise,
  type Variable,
} from "../notebooks/variable-choices";
import { variableUri } from "../notebooks/variable-source";
import { withoutLinks } from "../notifications";
import { columnBesideNotebook } from "../tabs";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";

interface Item extends vscode.QuickPickItem {
  variables: Variable[];
}

/** What the notebook's toolbar passes. */
interface ToolbarContext {
  notebookEditor?: { notebookUri?: vscode.Uri };
}

export function registerEvaluateVariable(panels: Panels): vscode.Disposable {
  return vscode.commands.registerCommand(COMMANDS.evaluateVariable, async (context?: ToolbarContext) => {
    const notebook = context?.notebookEditor?.notebookUri ?? currentNotebookEditor()?.notebook.uri;
    if (!notebook)
      return void vscode.window.showInformationMessage("Open a notebook with a running Python kernel first.");
    try {
      const names = (await pick(await listVariables(notebook)))?.map(({ name }) => name);
      if (names) panels.open(variableUri(notebook, names), columnBesideNotebook());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      void explain(error, notebook);
    }
  });
}

async function explain(error: InputError, notebook: vscode.Uri): Promise<void> {
  const buttons = error instanceof NoKernelError ? ["Start Kernel…"] : [];
  if (await vscode.window.showWarningMessage(withoutLinks(error.message), ...buttons)) await offerKernels(notebook);
}

async function pick(variables: Variable[]): Promise<Variable[] | undefined> {
  const [tables, vectors] = [tablesByPromise(variables), actualVectors(variables)];
  if (tables.length === 0 && vectors.length < 2) {
    throw new InputError("The kernel has no data frame, and no two vectors. Run the cells that make the predictions.");
  }
  const first = await vscode.window.showQuickPick(
    [
      ...section("Actual and predicted", likelyPairs(variables).map(pairItem)),
      ...section("Tables", tables.map(variableItem)),
      ...section("Actual values", vectors.length < 2 ? [] : vectors.map(variableItem)),
    ],
    { placeHolder: "Choose a table of predictions, or the actual values", matchOnDetail: true },
  );
  if (first?.variables.length !== 1 || first.variables[0].isTable) return first?.variables;

  const [actual] = first.variables;
  const second = await vscode.window.showQuickPick(predictedVectors(variables, actual).map(variableItem), {
    placeHolder: `Choose the predictions of ${actual.name} (${counted(actual.length, "value")})`,
  });
  return second && [actual, ...second.variables];
}

function section(label: string, items: Item[]): Item[] {
  return [{ label, kind: vscode.QuickPickItemKind.Separator, variables: [] }, ...items];
}

function pairItem(variables: Variable[]): Item {
  return {
    label: listed(variables.map(({ name }) => name)),
    description: counted(variables[0].length, "value"),
    variables,
  };
}

function variableItem(variable: Variable): Item {
  const { name, type, shape, columns, isTable } = variable;
  const detail = isTable && columns.length > 0 ? columns.join(", ") : undefined;
  return { label: name, description: `${type}, ${shape.join(" × ")}`, detail, variables: [variable] };
}
