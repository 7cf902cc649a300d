import type { Choices } from "../core/choices/choices";
import type { Outcome, Progress } from "../core/report/outcome";
import type { Query } from "../core/report/queries";
import type { ModelReport } from "../core/report/report";
import type { RowPlace } from "../core/report/row-place";

/** All that a view needs to draw itself, apart from the answers to its queries. */
export interface ViewState {
  /** Identifies the source. */
  source: string;
  /** The source's short name. */
  title: string;
  choices: Choices;
  /** Present while an evaluation runs. The previous outcome stays until the next arrives. */
  progress?: Progress;
  outcome?: Outcome;
  /** Changes with every new outcome, when answers to earlier queries go stale. */
  revision: number;
  /** Identifies the version of the source that the report is of. Row numbers mean nothing in another. */
  version?: string;
  /** Present when the report is of an earlier version: why the source cannot be evaluated as it is now. */
  staleBecause?: string;
  /** What else there is to know of the source, such as that its unsaved edits are in the report. */
  sourceNote?: string;
  /** Why the last choice was not taken. The report is the one from before it. */
  rejected?: string;
  /** The name of the model that the user picked, in any view of the source. */
  model?: string;
  /** How the version before this one scored, under the same choices. */
  previous?: ModelScore[];
  /** Whether the source is one file, whose actual values could be taken from another. */
  canTakeTruth?: boolean;
  /** Absent when a click on a row leads nowhere. */
  rowTarget?: RowTarget;
}

/** What a panel keeps in its saved state, to come back after a reload. */
export type Revival = Pick<ViewState, "source" | "choices" | "model">;

/** What revealing a row shows: its line in a file, the cell that printed it, or its position in a variable. */
export type RowTarget = "line" | "cell" | "position";

export type ModelScore = Pick<ModelReport, "name" | "actual" | "split" | "rows" | "metrics">;

/** Whose rows a view flags, and how. */
export interface Flagging {
  /** The model's name. */
  model: string;
  threshold: number;
  robust: boolean;
}

/** A plot as a PNG, in base 64. */
export interface Picture {
  name: string;
  png: string;
}

export type TabId = "overview" | "fit" | "metrics" | "horizons" | "outliers" | "diagnostics" | "segments" | "compare";

export type ToView =
  /** A null state tells the sidebar that there is nothing to show. `offers` are the ids of answers that follow unasked. */
  | { type: "state"; state: ViewState | null; offers?: string[] }
  /** Sent in place of a whole state while only the progress moves. */
  | { type: "progress"; progress: Progress }
  /** Sent again to each page that loads, as a hidden one misses it. A panel heeds each `id` once. */
  | { type: "openTab"; tab: TabId; id: number }
  /** Asks a panel for its plots, which come back as `pictures`. */
  | { type: "capture" }
  /**
   * An `Answer`; or null when the report was replaced or cancelled first. It is JSON, because a message is copied four
   * times on its way, which for a plot's thousands of objects takes longer than drawing them.
   */
  | { type: "answer"; id: number | string; json: string };

export type FromView =
  | { type: "ready" }
  /** Replaces all the choices, and evaluates again. `version` is that of the state which they were made on. */
  | { type: "choose"; choices: Choices; version?: string }
  | { type: "selectModel"; model: string }
  | { type: "flagging"; flagging: Flagging }
  | { type: "query"; id: number; query: Query }
  | { type: "pictures"; pictures: Picture[] }
  | { type: "reveal"; place: RowPlace }
  | { type: "action"; action: ViewAction };

export type ViewAction =
  | "cancel"
  | "retry"
  | "openPanel"
  | "pickFile"
  | "trySample"
  | "startKernel"
  | "copyCode"
  | "pickTruth"
  | "savePredictions";
