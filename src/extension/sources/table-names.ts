import { posix } from "node:path";
import type { Uri } from "vscode";
import {
  extensionOf,
  formatNamed,
  isNamedAsBinary,
  NOTEBOOK,
  SURE_EXTENSIONS,
  TABLE_EXTENSIONS,
} from "../../readers/formats";

export const TABLE_GLOB = `**/*.{${TABLE_EXTENSIONS.flatMap((name) => [name, `${name}.gz`])
  .map(inAnyCase)
  .join(",")}}`;

/** Whether it makes sense to evaluate this when asked to. */
export function mayBeTable(uri: Uri): boolean {
  return uri.scheme === "untitled" || isNotebook(uri) || TABLE_EXTENSIONS.includes(extensionOf(uri.path));
}

/** Whether it makes sense to evaluate this unasked. Most .txt and .dat files are not tables. */
export function isSurelyTable(uri: Uri): boolean {
  return SURE_EXTENSIONS.includes(extensionOf(uri.path));
}

export function isNotebook(uri: Uri): boolean {
  return formatNamed(uri.path) === NOTEBOOK && !isCompressed(uri);
}

export function isCompressed(uri: Uri): boolean {
  return uri.path.toLowerCase().endsWith(".gz");
}

export function isText(uri: Uri): boolean {
  return !isCompressed(uri) && !isNamedAsBinary(uri.path);
}

export function fileName(uri: Uri): string {
  return posix.basename(uri.path);
}

function inAnyCase(text: string): string {
  return text.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}
