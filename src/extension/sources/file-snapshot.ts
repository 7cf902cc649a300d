import { open, stat } from "node:fs/promises";
import { setImmediate as yieldToEditor } from "node:timers/promises";
import * as vscode from "vscode";
import { InputError } from "../../core/outcome";
import { fileVersion, listParts } from "../../readers/folder/listing";
import type { ByteSource } from "../../readers/source";
import { sameUri, tabsShowing } from "../tabs";
import { fileName, isText } from "./table-names";
import type { Snapshot } from "./table-source";
import { versionOf } from "./version";

const CHARACTERS_PER_TURN = 1 << 20;
const LINE_BREAKS = Buffer.from("\r\n");

/** A file as the user sees it: with its unsaved edits, if it has any. */
export async function snapshotFile(uri: vscode.Uri): Promise<Snapshot<ByteSource>> {
  try {
    const document = await documentToRead(uri);
    if (document) return await inMemory(await encode(document));
    return await (uri.scheme === "file" ? onDisk(uri) : inMemory(await vscode.workspace.fs.readFile(uri)));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(explain(error as NodeJS.ErrnoException, fileName(uri)));
  }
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
async function documentToRead(uri: vscode.Uri): Promise<vscode.TextDocument | undefined> {
  const tabs = tabsShowing(uri);
  const loaded = vscode.workspace.textDocuments.find((document) => sameUri(document.uri, uri));
  if (uri.scheme === "untitled" && tabs.length === 0) {
    throw new InputError(`${fileName(uri)} was closed or saved under a new name. Evaluate the saved file instead.`);
  }
  const hasFileSystem = vscode.workspace.fs.isWritableFileSystem(uri.scheme) !== undefined;
  if (hasFileSystem && !loaded?.isDirty && !tabs.some((tab) => tab.isDirty)) return undefined;

  const document = loaded ?? (await openIfShared(uri));
  if (document && (document.isDirty || !hasFileSystem)) return document;
  throw new InputError(
    `VS Code does not share the open copy of ${fileName(uri)} with extensions. Save it, and try again.`,
  );
}

/** Works in slices, so that a big document does not stall the extension host. */
async function encode(document: vscode.TextDocument): Promise<Uint8Array> {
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

/** Differs whenever the content of the file or folder at `path` does. */
export async function versionOnDisk(path: string): Promise<string> {
  const stats = await stat(path, { bigint: true });
  return stats.isDirectory() ? folderVersion(path) : fileVersion(stats);
}

async function onDisk(uri: vscode.Uri): Promise<Snapshot<ByteSource>> {
  const path = uri.fsPath;
  const version = await versionOnDisk(path);
  const last = isText(uri) ? await lastByte(path) : undefined;
  const endings = last === undefined ? [] : [{ name: fileName(uri), isWhole: LINE_BREAKS.includes(last) }];
  return { version, content: { kind: "file", path }, endings };
}

async function lastByte(path: string): Promise<number | undefined> {
  const stats = await stat(path);
  if (!stats.isFile() || stats.size === 0) return undefined;
  const file = await open(path);
  try {
    return (await file.read(Buffer.alloc(1), 0, 1, stats.size - 1)).buffer[0];
  } finally {
    await file.close();
  }
}

/** A folder's own times do not change when a file in it is rewritten. */
async function folderVersion(path: string): Promise<string> {
  return versionOf(Buffer.from(JSON.stringify(await listParts(path))));
}

/** Virtual file systems often report a constant time, so the version comes from the bytes. */
async function inMemory(bytes: Uint8Array): Promise<Snapshot<ByteSource>> {
  return { version: await versionOf(bytes), content: { kind: "bytes", bytes } };
}

function explain({ code, message }: NodeJS.ErrnoException, name: string): string {
  if (code === "FileIsADirectory") return `${name} is a folder that is not on a disk. Download it, or choose one file.`;
  return code === "ENOENT" || code === "FileNotFound"
    ? `${name} no longer exists. Restore it and try again, or evaluate another file.`
    : `${name} cannot be read (${message}). Check that you can open it, and try again.`;
}
