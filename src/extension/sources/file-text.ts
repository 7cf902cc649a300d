import { setImmediate as yieldToEditor } from "node:timers/promises";
import * as vscode from "vscode";
import { InputError } from "../../core/report/outcome";
import { sameUri, tabsShowing } from "../tabs";
import { fileName } from "./table-names";

// A file's text as the editor has it.

const CHARACTERS_PER_TURN = 1 << 20;

export function loadedDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => sameUri(document.uri, uri));
}

export function hasFileSystem({ scheme }: vscode.Uri): boolean {
  return vscode.workspace.fs.isWritableFileSystem(scheme) !== undefined;
}

/** After a window reload, a tab looks saved until VS Code gets round to loading its document. */
export async function restoreUnsavedEdits(uri: vscode.Uri): Promise<void> {
  if (tabsShowing(uri).length > 0) await openIfShared(uri);
}

/** VS Code keeps huge and binary files from extensions. */
function openIfShared(uri: vscode.Uri): Thenable<vscode.TextDocument | undefined> {
  return vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
}

/** The text document, when no file system holds the same text. */
export async function documentToRead(uri: vscode.Uri): Promise<vscode.TextDocument | undefined> {
  const tabs = tabsShowing(uri);
  const loaded = loadedDocument(uri);
  if (uri.scheme === "untitled" && tabs.length === 0) {
    throw new InputError(`${fileName(uri)} was closed or saved under a new name. Evaluate the saved file instead.`);
  }
  const isStored = hasFileSystem(uri);
  if (isStored && !loaded?.isDirty && !tabs.some((tab) => tab.isDirty)) return undefined;

  const document = loaded ?? (await openIfShared(uri));
  if (document && (document.isDirty || !isStored)) return document;
  throw new InputError(
    `VS Code does not share the open copy of ${fileName(uri)} with extensions. Save it, and try again.`,
  );
}

/** Works in slices, so that a big document does not stall the extension host. */
export async function encode(document: vscode.TextDocument): Promise<Uint8Array> {
  const { version, lineCount } = document;
  const slices: Buffer[] = [];
  for (let line = 0; line < lineCount;) {
    const end = document.positionAt(document.offsetAt(new vscode.Position(line, 0)) + CHARACTERS_PER_TURN).line + 1;
    slices.push(Buffer.from(document.getText(new vscode.Range(line, 0, end, 0))));
    line = end;
    await yieldToEditor();
    if (document.version !== version) return encode(document);
  }
  return Buffer.concat(slices);
}
