import type { Options } from "../../core/choices/options";
import type { Outcome, Progress } from "../../core/report/outcome";
import type { Answer, Query } from "../../core/report/queries";
import type { Input } from "../input";

/** Frees the worker's table, and names its next one if there is any. */
export interface SetSource {
  type: "setSource";
  source?: Input;
}

export type Request = { id: number } & ({ type: "evaluate"; options: Options } | { type: "query"; query: Query });

export type Reply =
  | { type: "progress"; progress: Progress }
  /** A worker that `isReusable` holds so little memory that it may be kept for another table. */
  | { type: "outcome"; outcome: Outcome; isReusable?: boolean }
  | { type: "answer"; answer: Answer }
  | { type: "failed"; message: string }
  /** A newer evaluation, or a cancel, made the request pointless. */
  | { type: "dropped" };
