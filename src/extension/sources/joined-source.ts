import * as vscode from "vscode";
import { listed } from "../../core/words";
import { shortNames } from "../../engine/short-names";
import { snapshotFile } from "./file-snapshot";
import { fileSource } from "./file-source";
import type { TableSource } from "./table-source";
import { watchWrites } from "./watch-writes";

export const JOINED_SCHEME = "residual-lens-joined";

interface Addresses {
  predictions: string[];
  truth?: string;
}

/** Holds all that is needed to read the files again, so that their report comes back after a reload. */
export function joinedUri(predictions: vscode.Uri[], truth?: vscode.Uri): vscode.Uri {
  const addresses: Addresses = { predictions: predictions.map(String), truth: truth?.toString() };
  return vscode.Uri.from({ scheme: JOINED_SCHEME, path: predictions[0].path, query: JSON.stringify(addresses) });
}

/** Files of predictions for the same cases, and perhaps a file of the actual values. */
export function joinedSource(uri: vscode.Uri): TableSource {
  const { predictions, truth } = JSON.parse(uri.query) as Addresses;
  const files = [...predictions, ...(truth ? [truth] : [])].map((address) => vscode.Uri.parse(address));
  const names = shortNames(files.map(({ path }) => path.split("/")));
  const compared = listed(names.slice(0, predictions.length), 3);
  return {
    ...fileSource(files[0]),
    uri,
    title: truth ? `${compared} against ${names[predictions.length]}` : compared,
    files,
    truth: files.at(predictions.length),
    snapshot: async () => {
      const snapshots = await Promise.all(files.map(snapshotFile));
      const sources = snapshots.map(({ content }, at) => ({ name: names[at], source: content }));
      return {
        version: JSON.stringify(snapshots.map(({ version }) => version)),
        content: {
          kind: "joined",
          predictions: sources.slice(0, predictions.length),
          truth: sources.at(predictions.length),
        },
        endings: snapshots.flatMap(({ endings = [] }, at) => endings.map((ending) => ({ ...ending, name: names[at] }))),
      };
    },
    watch: (onChange) => watchWrites(files, onChange),
  };
}
