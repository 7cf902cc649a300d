import type { Disposable, Uri } from "vscode";
import type { Choices } from "../../core/choices";
import type { CutQuestion } from "../../core/outcome";
import type { RowPlace } from "../../core/report";
import type { Input } from "../../engine/input";
import type { RowTarget } from "../../protocol/messages";
import type { Source } from "../../readers/source";

/** Something in the editor that holds a table. Evaluations and views know nothing else about where rows come from. */
export interface TableSource {
  readonly uri: Uri;
  readonly title: string;
  /** Whether `uri` will mean the same table another day, so that choices are worth remembering. */
  readonly isLasting: boolean;
  /** The files or folders that it is read from, which a script may be part way through writing. Rows are the first one's. */
  readonly files?: Uri[];
  /** The one of `files` that the actual values are taken from, when that is a file of its own. */
  readonly truth?: Uri;
  /** What the user said about the table in picking it. */
  readonly presets?: Choices;
  /** The table as it is now. Rejects with an error whose message is meant for the user. */
  snapshot(): Promise<Snapshot>;
  /** What `reveal` shows. Absent when it has nothing to show. */
  readonly rowTarget?: RowTarget;
  /** Takes the user to a row. */
  reveal(place: RowPlace): Promise<void>;
  /** Calls back whenever the table may have changed in a way that an open report should follow. */
  watch?(onChange: () => void): Disposable;
  /** Lets the user start the kernel that holds the table. */
  startKernel?(): Promise<void>;
}

export interface Snapshot<Content extends Input = Input> {
  /** Differs whenever the content does. */
  version: string;
  content: Content;
  /** For each text file on a disk, by name, whether it ends with a line break. */
  endings?: { name: string; isWhole: boolean }[];
  /** The content with the whole of a table that it shows cut. Rejects with an `InputError` that says what is in the way. */
  uncut?(cut: CutQuestion): Promise<Source>;
}
