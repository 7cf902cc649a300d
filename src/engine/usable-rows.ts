import { positionsWhere, type Observations } from "../core/observations";
import { InputError } from "../core/outcome";
import type { RowCounts } from "../core/report";
import { counted, placeText, quoted } from "../core/words";
import { INFINITE, UNREADABLE } from "../readers/numbers";
import { PlaceTally } from "../readers/place-tally";
import type { ColumnStore, LoadedColumn } from "./column-store";
import { endsInTotals, findGaps } from "./disguised-values";
import type { Layout } from "./layout";

export interface UsableRows {
  /** The complete rows of each pair of columns, or undefined when all are. */
  byPair: (Uint32Array | undefined)[];
  counts: RowCounts;
  /** Every row that is not used, by cause and line. */
  notes: string[];
}

/** A column that a row needs a value in. */
interface Needed {
  values: Float64Array;
  /** How a note names the value. */
  label: string;
  code: number;
  hasGaps: boolean;
}

export function needed({ values }: LoadedColumn, label: string): Needed {
  return { values, label, ...findGaps(values) };
}

export function completeRows(columns: Needed[], rowCount: number): Uint32Array | undefined {
  const gappy = columns.filter(({ hasGaps }) => hasGaps);
  if (gappy.length === 0 && rowCount === columns[0].values.length) return undefined;
  const isLacking = new Uint8Array(rowCount);
  for (const { values, code } of gappy) {
    for (let row = 0; row < rowCount; row++)
      if (!Number.isFinite(values[row]) || values[row] <= code) isLacking[row] = 1;
  }
  return positionsWhere(rowCount, (row) => isLacking[row] === 0);
}

function causeAt({ values, label, code }: Needed, row: number): string | undefined {
  const value = values[row];
  if (value === UNREADABLE) return `text in place of the ${label}`;
  if (value === INFINITE) return `an infinite ${label}`;
  if (value <= code) return `the missing-value code ${value} for the ${label}`;
  return Number.isNaN(value) ? `no ${label}` : undefined;
}

export function findUsableRows(layout: Layout, { table, contents }: ColumnStore): UsableRows {
  const hasTotals = endsInTotals(layout);
  const read = contents.rows - +hasTotals;
  const known = new Map<Float64Array, Needed>();
  const weights = layout.weight ? [needed(layout.weight, "weight")] : [];
  const needs = layout.pairs.map((pair) => [
    ...(["actual", "predicted"] as const).map((role) => {
      const column = pair[role];
      const isOnlyOne = layout.pairs.every((other) => other[role].values === column.values);
      const found =
        known.get(column.values) ?? needed(column, isOnlyOne ? `${role} value` : `value in ${quoted(column.name)}`);
      known.set(column.values, found);
      return found;
    }),
    ...weights,
  ]);
  const byPair = needs.map((columns) => completeRows(columns, read));

  const tally = new PlaceTally<string>((row) => table.locate(row));
  let skipped = 0;
  if (byPair.some(Boolean)) {
    const broken = new Map(contents.broken.map(({ row, cause }) => [row, cause]));
    const uses = new Uint8Array(read).fill(byPair.filter((rows) => !rows).length);
    for (const rows of byPair) rows?.forEach((row) => uses[row]++);
    for (let row = 0; row < read; row++) {
      if (uses[row] === needs.length) continue;
      if (uses[row] === 0) skipped++;
      const causes = needs.map((columns) =>
        columns.reduce((cause, column) => cause ?? causeAt(column, row), broken.get(row)),
      );
      for (const cause of causes.length > 1 ? new Set(causes) : causes) if (cause) tally.add(cause, row);
    }
  }
  const notes = tally
    .entries()
    .map(({ cause, count, where }) => `${counted(count, "row has", "rows have")} ${cause} (${where}).`);
  if (hasTotals) notes.push(`Ignored 1 row of totals (${placeText(table.locate(read))}).`);
  return { byPair, counts: { read, used: read - skipped, skipped }, notes };
}

export function checkWeights({ weight }: Layout, { table }: ColumnStore, models: { data: Observations }[]): void {
  if (!weight) return;
  const negative = weight.values.findIndex((value) => value < 0 && value > -Infinity);
  if (negative >= 0) {
    const place = placeText(table.locate(negative));
    throw new InputError(`${quoted(weight.name)} has a negative weight on ${place}. Weights must be 0 or more.`);
  }
  if (models.some(({ data }) => !data.weight?.some(Boolean)))
    throw new InputError(`Every weight in ${quoted(weight.name)} is 0 on the scored rows. Choose another column.`);
}
