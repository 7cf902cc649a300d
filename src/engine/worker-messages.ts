import type { Options } from "../core/choices";
import type { Outcome, Progress } from "../core/outcome";
import type { Answer, Query } from "../core/queries";

export type Request = { id: number } & ({ type: "evaluate"; options: Options } | { type: "query"; query: Query });

export type Reply =
  | { type: "progress"; progress: Progress }
  | { type: "outcome"; outcome: Outcome }
  | { type: "answer"; answer: Answer }
  | { type: "failed"; message: string }
  /** A newer evaluation, or a cancel, made the request pointless. */
  | { type: "dropped" };
