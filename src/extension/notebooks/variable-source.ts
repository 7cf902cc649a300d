import * as vscode from "vscode";
import { formatCount } from "../../core/words";
import { withoutLinks } from "../notifications";
import type { Snapshot, TableSource } from "../sources/table-source";
import { versionOf } from "../sources/version";
import { lastRuns, loadedNotebook, onDidRunCell } from "./documents";
import { fetchFrame } from "./kernel-requests";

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
  const notebook = vscode.Uri.parse(address);
  const title = names.join(" and ");
  let kept: { runs: string; snapshot: Promise<Snapshot> } | undefined;

  const fetchSnapshot = async (): Promise<Snapshot> => {
    const frame = await fetchFrame(notebook, { kind: "variables", names });
    return { version: await versionOf(frame), content: { kind: "kernel", frame } };
  };
  return {
    uri,
    title,
    isLasting: false,
    presets: names.length === 2 ? { actual: names[0], predicted: [names[1]] } : undefined,
    // Until a cell runs, a new choice of columns needs nothing from the kernel, which may be busy.
    snapshot: () => {
      const runs = lastRuns(loadedNotebook(notebook)?.getCells() ?? []);
      if (kept?.runs !== runs) {
        kept = { runs, snapshot: fetchSnapshot() };
        kept.snapshot.catch(() => (kept = undefined));
      }
      return kept.snapshot;
    },
    rowTarget: "position",
    reveal: ({ row, label }) => {
      const named = label === undefined ? "This row" : `The row labelled ${label}`;
      void vscode.window.showInformationMessage(
        withoutLinks(`${named} is at position ${formatCount(row - 1)} of ${names[0]}, counting from 0.`),
      );
      return Promise.resolve();
    },
    watch: (onChange) => onDidRunCell(notebook, onChange),
  };
}
