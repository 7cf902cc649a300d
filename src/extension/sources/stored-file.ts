import { open, stat } from "node:fs/promises";
import * as vscode from "vscode";
import { InputError } from "../../core/report/outcome";
import type { Look } from "../../live/source";
import { fileVersion, listParts } from "../../readers/folder/listing";
import type { ByteSource } from "../../readers/source";
import { fileName, isText } from "./table-names";
import { versionOf } from "./version";

const LINE_BREAKS = Buffer.from("\r\n");

/** A file or a folder as it is saved, on a disk or a virtual file system. */
export async function lookAtStored(uri: vscode.Uri): Promise<Look<ByteSource>> {
  try {
    return await (uri.scheme === "file" ? onDisk(uri) : inVirtualFile(uri));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(explain(error as NodeJS.ErrnoException, fileName(uri)));
  }
}

/** Differs whenever the content of the file or folder at `path` does. */
export async function versionOnDisk(path: string): Promise<string> {
  const stats = await stat(path, { bigint: true });
  // A folder's own times do not change when a file in it is rewritten.
  return stats.isDirectory() ? versionOf(Buffer.from(JSON.stringify(await listParts(path)))) : fileVersion(stats);
}

async function onDisk(uri: vscode.Uri): Promise<Look<ByteSource>> {
  const path = uri.fsPath;
  const version = await versionOnDisk(path);
  const last = isText(uri) ? await lastByte(path) : undefined;
  return {
    stamp: () => version,
    endings: last === undefined ? [] : [{ name: fileName(uri), isWhole: LINE_BREAKS.includes(last) }],
    read: () => Promise.resolve({ content: { kind: "file", path } }),
  };
}

/** Virtual file systems often report a constant time, so the stamp comes from the bytes. */
async function inVirtualFile(uri: vscode.Uri): Promise<Look<ByteSource>> {
  const bytes = await vscode.workspace.fs.readFile(uri);
  const hash = await versionOf(bytes);
  return { stamp: () => hash, read: () => Promise.resolve({ content: { kind: "bytes", bytes } }) };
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

function explain({ code, message }: NodeJS.ErrnoException, name: string): string {
  if (code === "FileIsADirectory") return `${name} is a folder that is not on a disk. Download it, or choose one file.`;
  return code === "ENOENT" || code === "FileNotFound"
    ? `${name} no longer exists. Restore it and try again, or evaluate another file.`
    : `${name} cannot be read (${message}). Check that you can open it, and try again.`;
}
