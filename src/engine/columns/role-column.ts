import { ROLES, type RoleName } from "../../core/choices/roles";
import { coded, combinations, gather } from "../../core/data/positions";
import type { ColumnValues } from "../../core/segments/feature";
import { nameOf } from "../../roles/assignments";
import { amountOf, leadIn } from "../../roles/guess/forecast";
import { guessOf } from "../../roles/guess/guesses";
import { partIn, timeFrom, timePartOf } from "../../roles/guess/time-parts";
import type { LoadedColumn } from "./wanted";

/** The values of a role, for each row of the table. */
export interface RoleColumn extends ColumnValues {
  /** The columns that it is made of. */
  parts: LoadedColumn[];
  /** Whether the values are milliseconds: since 1970, or for a horizon ahead. */
  isDate: boolean;
}

/** One column from those that fill a role. */
export function roleColumn(role: RoleName, parts: LoadedColumn[]): RoleColumn {
  const { readAs } = ROLES[role];
  const combine = guessOf(role)?.combine ?? combinedLabels;
  const column =
    readAs === "times"
      ? timesOf(parts)
      : readAs === "steps"
        ? stepsOf(parts[0])
        : parts.length > 1
          ? combine(parts)
          : parts[0];
  return { isDate: false, ...column, parts };
}

/** A column of ids that was read as numbers, as labels. */
export function withLabels(column: LoadedColumn): LoadedColumn {
  if (column.levels) return column;
  const { codes, firstRows } = coded(column.values);
  for (let row = 0; row < codes.length; row++) if (!Number.isFinite(column.values[row])) codes[row] = NaN;
  return { ...column, values: codes, levels: firstRows.map((row) => String(column.values[row])) };
}

/** A column of labels, as the numbers that `read` gives them. */
function numbersOf({ values, levels }: ColumnValues, read: (label: string) => number): Float64Array {
  return levels ? gather(levels.map(read), values) : values;
}

function stepsOf(column: LoadedColumn): ColumnValues & { isDate: boolean } {
  const isDuration = column.levels?.some((label) => "duration" in (leadIn(label) ?? {})) ?? false;
  return { name: column.name, values: numbersOf(column, (label) => amountOf(leadIn(label))), isDate: isDuration };
}

/** A date from its parts, where they are those of one. */
function timesOf(parts: LoadedColumn[]): ColumnValues & { isDate: boolean } {
  const name = nameOf(parts);
  const columns = parts.map((part) => numbersOf(part, partIn));
  const kinds = parts.map(({ format, profile }) => (format.kind === "date" ? "date" : timePartOf(profile)));
  if (parts.length === 1) return { name, values: columns[0], isDate: kinds[0] === "date" };

  const { codes, firstRows } = combinations(columns);
  const isDate =
    kinds.every(Boolean) && new Set(kinds).size === kinds.length && kinds.includes("date") !== kinds.includes("year");
  const times = isDate
    ? firstRows.map((row) => timeFrom(Object.fromEntries(kinds.map((kind, at) => [kind ?? "", columns[at][row]]))))
    : ranksOf(firstRows, columns);
  return { name, values: gather(times, codes), isDate };
}

/** A label for each combination that occurs: "north, item 3". A row that lacks a part is told apart by the others. */
function combinedLabels(parts: LoadedColumn[]): ColumnValues {
  const { codes, firstRows } = combinations(parts.map(({ values }) => values));
  const labelsAt = (row: number) => parts.map(({ values, levels = [] }) => levels[values[row]] ?? "");
  const named = (label: string, at: number) =>
    parts[at].profile.kind === "number" || !label ? `${parts[at].name} ${label || "(none)"}` : label;
  return {
    name: nameOf(parts),
    values: codes,
    levels: firstRows.map((row) => labelsAt(row).map(named).join(", ")),
    filters: firstRows.map((row) => labelsAt(row).map((level, at) => ({ column: parts[at].name, level }))),
  };
}

/** Each of these rows' places, from 1, in order of the first column, then the second, and so on. */
function ranksOf(rows: number[], columns: Float64Array[]): Float64Array {
  const ranks = new Float64Array(rows.length).fill(NaN);
  [...rows.keys()]
    .filter((at) => columns.every((values) => Number.isFinite(values[rows[at]])))
    .sort((a, b) => columns.reduce((order, values) => order || values[rows[a]] - values[rows[b]], 0))
    .forEach((at, rank) => (ranks[at] = rank + 1));
  return ranks;
}
