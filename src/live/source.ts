import type { Choices } from "../core/choices/choices";
import type { CutQuestion } from "../core/report/outcome";
import type { Input } from "../engine/input";
import type { RowTarget } from "../protocol/messages";
import type { Source } from "../readers/source";

/** Something that holds a table, and may change. A source says what is there; whether a report is current is not its say. */
export interface LiveSource {
  readonly id: string;
  readonly title: string;
  /** What the user said about the table in picking it. Choices overrule it, and forgetting them leaves it. */
  readonly presets?: Choices;
  /** Whether it is one file, whose actual values could be taken from another. */
  readonly canTakeTruth?: boolean;
  /** What a click on a row shows. Absent when it has nothing to show. */
  readonly rowTarget?: RowTarget;
  /**
   * What is there now. Rejects with an error whose message is meant for the user. When the user `isAsking`, a source
   * that cannot see every change takes it that there was one.
   */
  look(isAsking: boolean): Promise<Look>;
  watch(onChange: OnChange): { dispose(): void };
}

/** Called whenever the table may have changed. With `holdBecause`, the report is marked and not made again. */
export type OnChange = (holdBecause?: string) => void;

/** A source at one moment, cheap to take. */
export interface Look<Content extends Input = Input> {
  /** Differs whenever the content may. Given a notebook cell's marks, only that cell counts. */
  stamp(cellMarks?: string[]): string;
  /** Differs once the kernel has lost its variables. */
  kernel?: string;
  /** Where the source's name has changed. */
  title?: string;
  /** What a reader of the report should know, such as that it includes unsaved edits. */
  note?: string;
  /** Whether the text editor shows other lines than these. */
  differsFromEditor?: boolean;
  /** For each text file on a disk, by name, whether it ends with a line break. */
  endings?: { name: string; isWhole: boolean }[];
  read(signal: AbortSignal): Promise<Snapshot<Content>>;
}

export interface Snapshot<Content extends Input = Input> {
  content: Content;
  /** A hash of the content, for a source whose stamp often changes without it. */
  hash?: string;
  /** The content with the whole of a table that it shows cut. Rejects with an `InputError` that says what is in the way. */
  uncut?(cut: CutQuestion, signal: AbortSignal): Promise<Source>;
}
