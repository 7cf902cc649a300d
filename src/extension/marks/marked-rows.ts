import type { Uri } from "vscode";
import type { FlaggedRow } from "../../core/report/report";
import { DEFAULT_FLAG_RULE } from "../../format/flags";
import { fileHolding } from "../sources/file-source";
import type { Connection } from "../views/connection";

export interface MarkedRow extends FlaggedRow {
  line: number;
  /** Its place among all the flagged rows, worst first, from 1. */
  rank: number;
}

/** The rows that a report flags, as lines of its files. */
export interface MarkedRows {
  model: string;
  actual: string;
  threshold: number;
  robust: boolean;
  /** Of all flagged rows. The worst 10,000 are listed. */
  count: number;
  /** By the address of the file, worst first. */
  byFile: Map<string, MarkedRow[]>;
}

const asked = new WeakMap<Connection, { key: string; rows: Promise<MarkedRows | undefined> }>();

/** Whether the panel's rows are lines of this file, or of the folder that it is in. */
export function reportsOn({ evaluation }: Connection, file: Uri): boolean {
  const table = evaluation?.source.files?.[0];
  return table !== undefined && `${file.toString()}/`.startsWith(`${table.toString()}/`);
}

/** What a panel flags; or nothing while it has no report, or its files no longer hold what the report is of. */
export async function markedRows(connection: Connection): Promise<MarkedRows | undefined> {
  const { evaluation, flagging } = connection;
  if (!(await evaluation?.matchesEditor()) || evaluation?.state.progress) return undefined;
  const key = JSON.stringify([evaluation?.state.revision, flagging]);
  if (asked.get(connection)?.key !== key) asked.set(connection, { key, rows: ask(connection) });
  return asked.get(connection)?.rows;
}

async function ask({ evaluation, flagging }: Connection): Promise<MarkedRows | undefined> {
  const [table, outcome] = [evaluation?.source.files?.[0], evaluation?.state.outcome];
  if (!evaluation || !table || outcome?.kind !== "report") return undefined;
  const { models } = outcome.report;
  const { threshold, robust } = flagging ?? DEFAULT_FLAG_RULE;
  const model = Math.max(
    0,
    models.findIndex(({ name }) => name === flagging?.model),
  );
  const marks = await evaluation.query<"marks">({ kind: "marks", model, threshold, robust });
  if (!marks) return undefined;

  const byPart = new Map<string | undefined, MarkedRow[]>();
  marks.rows.forEach(({ line, ...row }, at) => {
    if (line === undefined) return;
    const marked = { ...row, line, rank: at + 1 };
    if (!byPart.get(row.file)?.push(marked)) byPart.set(row.file, [marked]);
  });
  const byFile = new Map([...byPart.values()].map((rows) => [fileHolding(rows[0], table).toString(), rows]));
  return { model: models[model].name, actual: models[model].actual, threshold, robust, count: marks.count, byFile };
}
