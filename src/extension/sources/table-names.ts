import { posix } from "node:path";
import type { Uri } from "vscode";

// The `when` clauses in package.json repeat these lists, as a manifest cannot import them.
const PARQUET_EXTENSIONS = ["parquet", "pq"];
const SURE_EXTENSIONS = ["csv", "tsv", "tab", ...PARQUET_EXTENSIONS];
export const TABLE_EXTENSIONS = [...SURE_EXTENSIONS, "txt", "dat"];

export const TABLE_GLOB = `**/*.{${TABLE_EXTENSIONS.flatMap((name) => [name, `${name}.gz`])
  .map(inAnyCase)
  .join(",")}}`;

/** Whether it makes sense to evaluate this when asked to. */
export function mayBeTable(uri: Uri): boolean {
  return uri.scheme === "untitled" || isNotebook(uri) || TABLE_EXTENSIONS.includes(extension(uri));
}

/** Whether it makes sense to evaluate this unasked. Most .txt and .dat files are not tables. */
export function isSurelyTable(uri: Uri): boolean {
  return SURE_EXTENSIONS.includes(extension(uri));
}

export function isNotebook(uri: Uri): boolean {
  return uri.path.toLowerCase().endsWith(".ipynb");
}

export function isCompressed(uri: Uri): boolean {
  return uri.path.toLowerCase().endsWith(".gz");
}

export function isParquet(uri: Uri): boolean {
  return PARQUET_EXTENSIONS.includes(extension(uri));
}

export function isText(uri: Uri): boolean {
  return !isCompressed(uri) && !isParquet(uri);
}

export function fileName(uri: Uri): string {
  return posix.basename(uri.path);
}

function extension(uri: Uri): string {
  return /\.(\w+?)(?:\.gz)?$/.exec(uri.path.toLowerCase())?.[1] ?? "";
}

function inAnyCase(text: string): string {
  return text.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}
