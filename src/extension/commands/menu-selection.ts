import { Uri } from "vscode";

/** The Explorer passes the clicked file, and then all that are selected. The palette passes nothing. */
export function selectedFiles(clicked: unknown, selected: unknown): Uri[] {
  return (Array.isArray(selected) && selected.length > 0 ? selected : [clicked]).filter((item) => item instanceof Uri);
}
