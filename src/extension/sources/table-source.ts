import type { Uri } from "vscode";
import type { RowPlace } from "../../core/report/row-place";
import type { LiveSource } from "../../live/source";

/** Something in the editor that holds a table. Views know nothing else about where rows come from. */
export interface TableSource extends LiveSource {
  readonly uri: Uri;
  /** Whether `uri` will mean the same table another day, so that choices are worth remembering. */
  readonly isLasting: boolean;
  /** The files or folders that it is read from. Rows are the first one's. */
  readonly files?: Uri[];
  /** The one of `files` that the actual values are taken from, when that is a file of its own. */
  readonly truth?: Uri;
  /** Takes the user to a row. */
  reveal(place: RowPlace): Promise<void>;
  /** Lets the user start the kernel that holds the table. */
  startKernel?(): Promise<void>;
}
