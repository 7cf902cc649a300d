import * as vscode from "vscode";
import { InputError } from "../../core/report/outcome";
import { formatCount } from "../../core/report/words";
import type { Snapshot } from "../../live/source";
import { withoutLinks } from "../notifications";
import type { TableSource } from "../sources/table-source";
import { versionOf } from "../sources/version";
import { fetchFrame } from "./kernel-requests";
import { NotebookWatch } from "./notebook-watch";

export const VARIABLE_SCHEME = "residual-lens-variable";

/** `names` is one table, or the actual and the predicted vector. */
export function variableUri(notebook: vscode.Uri, names: string[]): vscode.Uri {
  return vscode.Uri.from({
    scheme: VARIABLE_SCHEME,
    path: notebook.path,
    query: JSON.stringify([notebook.toString(), ...names]),
  });
}

/** Variables in a notebook's kernel. */
export function variableSource(uri: vscode.Uri): TableSource {
  const [address, ...names] = JSON.parse(uri.query) as string[];
  const notebook = new NotebookWatch(vscode.Uri.parse(address));
  // Code that runs outside the notebook's cells, as in a console, changes variables unseen.
  let askings = 0;
  const read = async (signal: AbortSignal): Promise<Snapshot> => {
    const frame = await fetchFrame(notebook.uri, { kind: "variables", names }, signal);
    return { content: { kind: "kernel", frame }, hash: await versionOf(frame) };
  };
  return {
    uri,
    id: uri.toString(),
    title: names.join(" and "),
    isLasting: false,
    presets: names.length === 2 ? { actual: names[0], predicted: [names[1]] } : undefined,
    // Until a cell runs, a new choice of columns needs nothing from the kernel, which may be busy.
    look: (isAsking) => {
      if (isAsking) [askings, notebook.lostBecause] = [askings + 1, undefined];
      const gone = notebook.document ? notebook.lostBecause : "The notebook was closed or renamed.";
      const stamp = `${notebook.runs} ${notebook.kernelLosses} ${askings}`;
      return gone ? Promise.reject(new InputError(gone)) : Promise.resolve({ stamp: () => stamp, read });
    },
    rowTarget: "position",
    reveal: ({ row, label }) => {
      const named = label === undefined ? "This row" : `The row labelled ${label}`;
      void vscode.window.showInformationMessage(
        withoutLinks(`${named} is at position ${formatCount(row - 1)} of ${names[0]}, counting from 0.`),
      );
      return Promise.resolve();
    },
    watch: (onChange) => notebook.watch(onChange),
  };
}
