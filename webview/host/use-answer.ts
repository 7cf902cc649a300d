import { useLayoutEffect, useState } from "preact/hooks";
import type { Answer, Query, QueryKind } from "../../src/core/report/queries";
import type { ColumnChoice, ModelReport } from "../../src/core/report/report";
import type { ModelScore, RowTarget } from "../../src/protocol/messages";
import { useHost } from "./host";

/** The model that plots and tables are about. */
export interface Subject {
  model: ModelReport;
  /** Its place among the report's models. */
  index: number;
  columns: ColumnChoice;
  /** The same for as long as the same columns of the same rows are scored, in any version of the source. */
  identity: string;
  /** How each model scored in the version before. */
  previous?: ModelScore[];
  /** Whether the source has changed since, and cannot be evaluated as it is now. */
  isStale: boolean;
  rowTarget?: RowTarget;
  revision: number;
  /** Whose rows these are, for a plot that will be seen away from its report. */
  caption?: string;
  /** True while another report is on its way, when there is no use in asking about this one. */
  superseded: boolean;
}

/** An answer with what it answers, so that old numbers are never shown under new labels. */
export interface Reply<Kind extends QueryKind> {
  query: Query<Kind>;
  model: ModelReport;
  columns: ColumnChoice;
  answer: Answer<Kind>;
}

/** The latest reply, which stays until the next arrives. Undefined before the first; null if none will come. */
export function useAnswer<Kind extends QueryKind>(
  { model, columns, revision, superseded }: Subject,
  query: Query<Kind> & { kind: Kind },
): Reply<Kind> | null | undefined {
  const host = useHost();
  const [reply, setReply] = useState<Reply<Kind> | null>();
  // A layout effect, because a plain one would hold the query back for a frame.
  useLayoutEffect(() => {
    if (superseded) return undefined;
    let wanted = true;
    void host.ask<Kind>(query).then((answer) => wanted && setReply(answer && { query, model, columns, answer }));
    return () => (wanted = false);
  }, [host, revision, superseded, JSON.stringify(query)]);
  return reply;
}
