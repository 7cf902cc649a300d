import type { Uri } from "vscode";
import { CELL_SCHEME, cellSource } from "../notebooks/cell-source";
import { notebookSource } from "../notebooks/notebook-source";
import { VARIABLE_SCHEME, variableSource } from "../notebooks/variable-source";
import { fileSource } from "./file-source";
import { JOINED_SCHEME, joinedSource } from "./joined-source";
import { TableFile } from "./table-file";
import { isNotebook } from "./table-names";
import type { TableSource } from "./table-source";

export function sourceAt(uri: Uri): TableSource {
  if (uri.scheme === CELL_SCHEME) return cellSource(uri);
  if (uri.scheme === VARIABLE_SCHEME) return variableSource(uri);
  if (uri.scheme === JOINED_SCHEME) return joinedSource(uri);
  return isNotebook(uri) ? notebookSource(uri) : fileSource(new TableFile(uri));
}

/** After a reload a cell's URI may name another cell, and a variable has gone with its kernel. */
export function outlastsReload({ scheme }: Uri): boolean {
  return scheme !== CELL_SCHEME && scheme !== VARIABLE_SCHEME;
}
