import { MissingColumnError, type ColumnQuestion } from "../core/report/outcome";
import { listed, quoted } from "../core/report/words";
import type { Profile } from "../readers/cells/profile";

const PREVIEW_VALUES = 5;
const NAMES_IN_MESSAGE = 40;

export interface ColumnPair {
  actual: Profile;
  predicted: Profile;
}

export function levelsOf({ cells }: Profile): string[] {
  return [...new Set(cells)].filter(Boolean);
}

/** Whether a column holds text or whole numbers. A few words may stand among the numbers, as `total` does among ids. */
export const isLabelled = ({ kind, values }: Profile) =>
  kind === "text" || (kind === "number" && values.every((value) => !Number.isFinite(value) || Number.isInteger(value)));

/** The columns that score any points, the highest first. */
export function ranked(columns: Profile[], score: (column: Profile) => number): Profile[] {
  return columns
    .map((column) => ({ column, points: score(column) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .map(({ column }) => column);
}

export function listNames(columns: Profile[], limit: number): string {
  return listed(
    [...new Set(columns)].map(({ name }) => quoted(name)),
    limit,
  );
}

export function describeUnusable({ name, kind, cells }: Profile): string {
  if (kind === "empty") return `${quoted(name)} has no values.`;
  return `${quoted(name)} holds text such as ${quoted(cells.findLast(Boolean) ?? "")}, not numbers.`;
}

export function firstValues({ cells }: Profile): string[] {
  return cells.filter(Boolean).slice(0, PREVIEW_VALUES);
}

export function columnQuestion(columns: Profile[], pairs: ColumnPair[] = []): ColumnQuestion | undefined {
  const numeric = columns.filter(({ kind }) => kind === "number");
  if (numeric.length < 2) return undefined;
  const actual = pairs.at(0)?.actual;
  return {
    kind: "columns",
    candidates: numeric.map((column) => ({ name: column.name, values: firstValues(column) })),
    guess: {
      actual: actual?.name,
      predicted: pairs.filter((pair) => pair.actual === actual).map(({ predicted }) => predicted.name),
    },
  };
}

export function findColumn(columns: Profile[], name: string): Profile {
  const loose = (text: string) => text.trim().normalize().toLowerCase();
  const alike = columns.filter((column) => loose(column.name) === loose(name));
  const found = columns.find((column) => column.name === name) ?? (alike.length === 1 ? alike[0] : undefined);
  if (found) return found;
  throw new MissingColumnError(
    name,
    `There is no column ${quoted(name)}. The columns are ${listNames(columns, NAMES_IN_MESSAGE)}.`,
    columnQuestion(columns),
  );
}

/** For each row of the preview, its cells in these columns. */
export function rowKeys(columns: Profile[]): string[] {
  return columns[0].cells.map((_, row) => columns.map(({ cells }) => cells[row]).join("\n"));
}

export const distinctCount = (columns: Profile[]) => new Set(rowKeys(columns)).size;

/** The share of the preview's rows that have the same cells, in all of these columns, as an earlier row. */
export function repeatedShare(columns: Profile[]): number {
  return 1 - distinctCount(columns) / columns[0].cells.length;
}
