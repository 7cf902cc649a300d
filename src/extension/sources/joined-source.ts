import * as vscode from "vscode";
import { listed } from "../../core/report/words";
import { shortNames } from "../../engine/files/short-names";
import { fileSource } from "./file-source";
import { TableFile } from "./table-file";
import type { TableSource } from "./table-source";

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
  const [first, ...others] = files.map((file) => new TableFile(file));
  return {
    ...fileSource(first, others),
    uri,
    id: uri.toString(),
    title: truth ? `${compared} against ${names[predictions.length]}` : compared,
    truth: files.at(predictions.length),
    look: async () => {
      const looks = await Promise.all([first, ...others].map((file) => file.look()));
      return {
        stamp: () => JSON.stringify(looks.map((look) => look.stamp())),
        note: looks.flatMap(({ note }) => note ?? []).join(" ") || undefined,
        differsFromEditor: looks[0].differsFromEditor,
        endings: looks.flatMap(({ endings = [] }, at) => endings.map((ending) => ({ ...ending, name: names[at] }))),
        read: async (signal) => {
          const snapshots = await Promise.all(looks.map((look) => look.read(signal)));
          const sources = snapshots.map(({ content }, at) => ({ name: names[at], source: content }));
          const truth = sources.at(predictions.length);
          return { content: { kind: "joined", predictions: sources.slice(0, predictions.length), truth } };
        },
      };
    },
  };
}
