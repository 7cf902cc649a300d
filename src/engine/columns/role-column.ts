import { ROLES, type RoleName } from "../../core/choices/roles";
import { combinations, gather } from "../../core/data/positions";
import type { ColumnValues } from "../../core/segments/feature";
import { nameOf } from "../../roles/assignments";
import { guessOf } from "../../roles/guess/guesses";
import type { LoadedColumn } from "./wanted";

/** The values of a role, for each row of the table. */
export interface RoleColumn extends ColumnValues {
  /** The columns that it is made of. */
  parts: LoadedColumn[];
  /** Whether the values are milliseconds since 1970. */
  isDate: boolean;
}

/** One column from those that fill a role. */
export function roleColumn(role: RoleName, parts: LoadedColumn[]): RoleColumn {
  const [first] = parts;
  if (parts.length === 1) return { ...first, parts, isDate: first.format.kind === "date" };
  const combine = guessOf(role)?.combine ?? (ROLES[role].readAs === "times" ? combinedTimes : combinedLabels);
  return { ...combine(parts), parts, isDate: false };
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

/** Each row's place, from 1, among the combinations in order of the first column, then the second, and so on. */
function combinedTimes(parts: LoadedColumn[]): ColumnValues {
  const { codes, firstRows } = combinations(parts.map(({ values }) => values));
  const compare = (a: number, b: number) => parts.reduce((order, { values }) => order || values[a] - values[b], 0);
  const places = new Float64Array(firstRows.length).fill(NaN);
  firstRows
    .filter((row) => parts.every(({ values }) => Number.isFinite(values[row])))
    .sort(compare)
    .forEach((row, place) => (places[codes[row]] = place + 1));
  return { name: nameOf(parts), values: gather(places, codes) };
}
