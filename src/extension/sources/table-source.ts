import type { Uri } from "vscode";
import type { RowPlace } from "../../core/report";
import type { Source } from "../../readers/source";

/** Something in the editor that holds a table. Evaluations and views know nothing else about where rows come from. */
export interface TableSource {
  readonly uri: Uri;
  readonly title: string;
  /** Whether `uri` will mean the same table another day, so that choices are worth remembering. */
  readonly isLasting: boolean;
  /** The table as it is now. Rejects with an error whose message is meant for the user. */
  snapshot(): Promise<Snapshot>;
  /** Takes the user to a row. */
  reveal(place: RowPlace): Promise<void>;
}

export interface Snapshot {
  /** Differs whenever the content does. */
  version: string;
  content: Source;
}
