import type { RowCounts } from "../core/report";
import { counted, placeText, quoted } from "../core/words";
import { PlaceTally } from "../readers/place-tally";
import { INFINITE, UNREADABLE } from "../readers/numbers";
import type { ColumnStore } from "./column-store";
import { endsInTotals, missingCode } from "./disguised-values";
import type { Layout, LoadedColumn } from "./layout";

export interface UsableRows {
  /** The complete rows of each pair of columns, or undefined when all are. */
  byPair: (Uint32Array | undefined)[];
  counts: RowCounts;
  /** Every row that is not used, by cause and line. */
  notes: string[];
}

interface Scored {
  column: LoadedColumn;
  /** How a note names the column. */
  label: string;
  code: number;
}

function completeRows(actual: Scored, predicted: Scored, rowCount: number): Uint32Array | undefined {
  const [ys, ps, yCode, pCode] = [actual.column.values, predicted.column.values, actual.code, predicted.code];
  const isComplete = (row: number) =>
    Number.isFinite(ys[row]) && Number.isFinite(ps[row]) && ys[row] !== yCode && ps[row] !== pCode;
  let count = 0;
  for (let row = 0; row < rowCount; row++) count += +isComplete(row);
  if (count === ys.length) return undefined;
  const rows = new Uint32Array(count);
  for (let [row, at] = [0, 0]; at < count; row++) if (isComplete(row)) rows[at++] = row;
  return rows;
}

function causeAt({ column, label, code }: Scored, row: number): string | undefined {
  const value = column.values[row];
  if (value === UNREADABLE) return `text in place of the ${label}`;
  if (value === INFINITE) return `an infinite ${label}`;
  if (value === code) return `the missing-value code ${code} for the ${label}`;
  return Number.isNaN(value) ? `no ${label}` : undefined;
}

export function findUsableRows(layout: Layout, { table, contents }: ColumnStore): UsableRows {
  const hasTotals = endsInTotals(layout);
  const read = contents.rows - +hasTotals;
  const known = new Map<Float64Array, Scored>();
  const pairs = layout.pairs.map((pair) =>
    (["actual", "predicted"] as const).map((role) => {
      const column = pair[role];
      const isOnlyOne = layout.pairs.every((other) => other[role].values === column.values);
      const label = isOnlyOne ? `${role} value` : `value in ${quoted(column.profile.name)}`;
      const scored = known.get(column.values) ?? { column, label, code: missingCode(column.values) };
      known.set(column.values, scored);
      return scored;
    }),
  );
  const byPair = pairs.map(([actual, predicted]) => completeRows(actual, predicted, read));

  const tally = new PlaceTally<string>((row) => table.locate(row));
  let skipped = 0;
  if (byPair.some(Boolean)) {
    const broken = new Map(contents.broken.map(({ row, cause }) => [row, cause]));
    const uses = new Uint8Array(read).fill(byPair.filter((rows) => !rows).length);
    for (const rows of byPair) rows?.forEach((row) => uses[row]++);
    for (let row = 0; row < read; row++) {
      if (uses[row] === pairs.length) continue;
      if (uses[row] === 0) skipped++;
      const causes = pairs.map(
        ([actual, predicted]) => broken.get(row) ?? causeAt(actual, row) ?? causeAt(predicted, row),
      );
      for (const cause of new Set(causes)) if (cause) tally.add(cause, row);
    }
  }
  const notes = tally
    .entries()
    .map(({ cause, count, where }) => `${counted(count, "row has", "rows have")} ${cause} (${where}).`);
  if (hasTotals) notes.push(`Ignored 1 row of totals (${placeText(table.locate(read))}).`);
  return { byPair, counts: { read, used: read - skipped, skipped }, notes };
}
