import type { Collinearity } from "../../core/regression/collinearity";
import type { Progress } from "../../core/report/outcome";
import type { Predictions } from "../../core/report/queries";
import type { Report } from "../../core/report/report";
import type { Profile } from "../../readers/cells/profile";
import { ExtendedTable } from "../../readers/tables/extended-table";
import type { Frame } from "../../readers/tables/frame-table";
import type { Settled } from "../../roles/plan";
import type { Pool } from "../../threads/pool";
import type { ColumnStore } from "../columns/column-store";
import type { Opened } from "../columns/opened";

/** A table with a linear model's predictions added, ready for the ordinary evaluation. */
export interface FittedTable {
  store: ColumnStore;
  columns: Profile[];
  /** What the evaluation must use, in place of any guess. */
  settled: Settled;
  collinearity?: Collinearity;
  /** Adds what the fit knows to that evaluation's report. */
  complete: (report: Report) => Report;
  /** A page of the table to save, from this row on. */
  predictions?: (from: number) => Promise<Predictions>;
}

/** What a fit starts from. Its progress runs from 0 to 1. */
export interface FitJob extends Pick<Opened, "store" | "columns"> {
  pool: Pool;
  onProgress: (progress: Progress) => void;
}

/** Reports a stage's own progress as that part of the job, and only when it has moved by a hundredth. */
export function stage({ onProgress }: FitJob, name: string, from: number, to: number): (fraction: number) => void {
  let reported = -1;
  return (fraction) => {
    if (fraction - reported >= 0.01) onProgress({ stage: name, fraction: from + (to - from) * (reported = fraction) });
  };
}

/** `names` are those that the added columns got. */
export async function withColumns({ store, columns }: FitJob, added: Frame["columns"]) {
  const table = await ExtendedTable.of(store.table, store.contents, { columns: added, notes: [] });
  const extended = store.extendedTo(table, table.profiler(columns));
  return { store: extended, columns: extended.profile(), names: table.names.slice(columns.length) };
}

/** A report offers only the source's own columns, since a choice cannot name an added one. */
export function withoutAdded({ columns }: Report, added: string[], reason: string): Report["columns"] {
  const isOwn = (name: string) => !added.includes(name);
  return {
    ...columns,
    all: columns.all.filter(isOwn),
    numeric: columns.numeric.filter(isOwn),
    split: columns.split !== undefined && isOwn(columns.split) ? columns.split : undefined,
    reason,
  };
}
