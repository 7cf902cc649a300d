import type { Observations } from "../../core/data/observations";
import { amongRows, positionsWhere } from "../../core/data/positions";
import { rememberingWeakly } from "../../core/data/remembering";
import { boundsOf } from "../../core/metrics/extent";
import { InputError } from "../../core/report/outcome";
import type { RowCounts } from "../../core/report/report";
import { counted, placeText, quoted } from "../../core/report/words";
import type { ColumnValues } from "../../core/segments/feature";
import { INFINITE, readNumber, UNREADABLE } from "../../readers/cells/numbers";
import type { Table } from "../../readers/table";
import { PlaceTally } from "../../readers/tables/place-tally";
import { splitKindIn } from "../../roles/guess/split";
import type { ColumnStore } from "../columns/column-store";
import type { Layout } from "../columns/layout";
import type { LoadedColumn } from "../columns/wanted";
import { codesInMeasured, codesInPredicted, type Codes } from "./missing-codes";
import type { Rows } from "./row-order";
import { endsInTotals } from "./total-row";

export interface UsableRows {
  /** For each pair of columns: the rows that have an actual value, that are due a prediction, and that have one. */
  byPair: { known: () => Rows; judged: Rows; complete: Rows }[];
  /** The rows that at least one pair can use. */
  used: Rows;
  counts: RowCounts;
  /** Every row that is not used, by cause and line. */
  notes: string[];
}

/** A column that a row needs a value in. */
interface Needed extends Codes {
  values: Float64Array;
  /** How a note names the value. */
  label: string;
  hasGaps: boolean;
}

const MAX_BROKEN_ROWS_READ = 1000;

export function needed({ values }: ColumnValues, label: string, codes = codesInMeasured(values)): Needed {
  return { values, label, ...codes, hasGaps: codes.missing.length > 0 || !Number.isFinite(boundsOf(values).offset) };
}

function lacks({ values, missing }: Needed, row: number): boolean {
  return !Number.isFinite(values[row]) || (missing.length > 0 && missing.includes(values[row]));
}

export function completeRows(columns: Needed[], rowCount: number): Rows {
  const gappy = columns.filter(({ hasGaps }) => hasGaps);
  if (gappy.length === 0 && rowCount === columns[0].values.length) return undefined;
  const isLacking = new Uint8Array(rowCount);
  for (const column of gappy) for (let row = 0; row < rowCount; row++) if (lacks(column, row)) isLacking[row] = 1;
  return positionsWhere(rowCount, (row) => isLacking[row] === 0);
}

function causeAt({ values, label, missing }: Needed, row: number): string | undefined {
  const value = values[row];
  if (value === UNREADABLE) return `text in place of the ${label}`;
  if (value === INFINITE) return `an infinite ${label}`;
  if (missing.includes(value)) return `the missing-value code ${value} for the ${label}`;
  return Number.isNaN(value) ? `no ${label}` : undefined;
}

/** Each pair's columns. Those that pairs share are looked at once. */
function neededByPairs({ pairs }: Layout): Record<"actual" | "predicted", Needed>[] {
  const known = new Map<Float64Array, Needed>();
  const find = (role: "actual" | "predicted", column: LoadedColumn): Needed => {
    const { values, name } = column;
    const predictions = () => pairs.filter(({ actual }) => actual.values === values).map((own) => own.predicted.values);
    const label = pairs.every((other) => other[role].values === values) ? `${role} value` : `value in ${quoted(name)}`;
    const found =
      known.get(values) ??
      needed(column, label, role === "actual" ? codesInMeasured(values, predictions()) : codesInPredicted(values));
    known.set(values, found);
    return found;
  };
  return pairs.map((pair) => ({ actual: find("actual", pair.actual), predicted: find("predicted", pair.predicted) }));
}

/** A row that could not be split into its columns is a case all the same if it holds a number, and else a remark. */
async function brokenCases({ table, contents }: ColumnStore): Promise<number[]> {
  const rows = contents.broken.filter(({ isMisshapen }) => isMisshapen).map(({ row }) => row);
  if (rows.length === 0 || rows.length > MAX_BROKEN_ROWS_READ) return rows;
  const cells = await table.cells(rows);
  return rows.filter((_, at) => cells[at].some((cell) => Number.isFinite(readNumber(cell)["."])));
}

export async function findUsableRows(layout: Layout, store: ColumnStore): Promise<UsableRows> {
  const { table, contents } = store;
  const hasTotals = endsInTotals(layout);
  const read = contents.rows - +hasTotals;
  const weights = layout.weight ? [needed(layout.weight, "weight")] : [];
  const pairs = neededByPairs(layout);
  const isBrokenCase = amongRows((await brokenCases(store)).map((row) => row + 1));
  const kinds = layout.pairs.map(({ predicted }) => splitKindIn(predicted.name));

  const knownIn = rememberingWeakly((actual: Needed) => completeRows([actual], read));
  const byPair = pairs.map(({ actual, predicted }, at) => {
    const complete = completeRows([actual, predicted, ...weights], read);
    const known = [predicted, ...weights].some(({ hasGaps }) => hasGaps) ? () => knownIn(actual) : () => complete;
    if (!predicted.hasGaps) return { known, judged: complete, complete };
    // The rows that `train_pred` fills are not due a prediction from `test_pred`.
    const twins = pairs.filter(
      (other, its) => other.actual === actual && kinds[at] && kinds[its] && kinds[its] !== kinds[at],
    );
    const isDue = (row: number) =>
      !lacks(actual, row) &&
      !weights.some((weight) => lacks(weight, row)) &&
      (!lacks(predicted, row) || twins.every((twin) => lacks(twin.predicted, row)));
    return { known, judged: positionsWhere(read, (row) => isDue(row) || isBrokenCase(row)), complete };
  });

  const needs = pairs.map(({ actual, predicted }) => [actual, predicted, ...weights]);
  const { used, notes } = tallySkipped(needs, byPair, store, read);
  notes.push(...[...new Set(pairs.map(({ actual }) => actual))].flatMap((actual) => doubtNotes(actual, table)));
  if (hasTotals) notes.push(`Ignored 1 row of totals (${placeText(table.locate(read))}).`);
  const usedCount = used?.length ?? read;
  return { byPair, used, counts: { read, used: usedCount, skipped: read - usedCount }, notes };
}

function tallySkipped(needs: Needed[][], byPair: UsableRows["byPair"], { table, contents }: ColumnStore, read: number) {
  if (byPair.every(({ complete }) => !complete)) return { used: undefined, notes: [] };
  const tally = new PlaceTally<string>((row) => table.locate(row));
  // Not a Map, which holds at most 2²⁴ entries.
  const brokenAt = new Uint32Array(read);
  contents.broken.forEach(({ row }, at) => (brokenAt[row] = at + 1));
  const uses = new Uint8Array(read).fill(byPair.filter(({ complete }) => !complete).length);
  for (const { complete } of byPair) complete?.forEach((row) => uses[row]++);
  for (let row = 0; row < read; row++) {
    if (uses[row] === needs.length) continue;
    const known = brokenAt[row] > 0 ? contents.broken[brokenAt[row] - 1].cause : undefined;
    const causes = needs.map((columns) => columns.reduce((cause, column) => cause ?? causeAt(column, row), known));
    for (const cause of causes.length > 1 ? new Set(causes) : causes) if (cause) tally.add(cause, row);
  }
  return {
    used: byPair.length === 1 ? byPair[0].complete : positionsWhere(read, (row) => uses[row] > 0),
    notes: tally
      .entries()
      .map(({ cause, count, where }) => `${counted(count, "row has", "rows have")} ${cause} (${where}).`),
  };
}

function doubtNotes({ values, label, doubtful }: Needed, table: Table): string[] {
  if (doubtful.length === 0) return [];
  const tally = new PlaceTally<number>((row) => table.locate(row));
  values.forEach((value, row) => doubtful.includes(value) && tally.add(value, row));
  return tally
    .entries()
    .map(
      ({ cause, where }) =>
        `The ${label} ${cause} is scored as real (${where}). If it means "missing", empty the cell.`,
    );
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
