import { rowAt, subset, type Observations } from "../../core/data/observations";
import { gather, positionsWhere } from "../../core/data/positions";
import { areDifferent, tabulate } from "../../core/statistics/vectors";
import { checkDistinctCount } from "../../readers/limits";

/** For each position of the first model, that of the same case in another, or −1. */
type Matches = Float64Array[];

const CASE_ROLES = ["series", "order", "horizon", "cutoff"] as const;

function areSame(a: ArrayLike<number> | undefined, b: ArrayLike<number> | undefined): boolean {
  if (a === b) return true;
  if (!a || !b || a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

function matchByRow(data: Observations, other: Observations, rowCount: number): Float64Array {
  const positionOfRow = new Float64Array(rowCount).fill(-1);
  for (let i = 0; i < other.actual.length; i++) positionOfRow[rowAt(other, i)] = i;
  return data.rows ? gather(positionOfRow, data.rows) : positionOfRow;
}

/** The same case has the same series, time, horizon and mark. Undefined when those do not tell a model's cases apart. */
function matchByMark(models: Observations[], marks: Float64Array[]): Matches | undefined {
  const keyAt = (model: number, i: number) => {
    const known = CASE_ROLES.flatMap((role) => models[model][role]?.[i] ?? []);
    return known.length > 0 ? `${known.join()} ${marks[model][i]}` : marks[model][i];
  };
  for (const { length } of marks)
    checkDistinctCount(
      length,
      "cases of one model to match with another's",
      "Give every model the same cases in the same order.",
    );
  const matches: Matches = [];
  for (const [model, { length }] of marks.entries()) {
    const positions = new Map<string | number, number>();
    for (let i = 0; i < length; i++) positions.set(keyAt(model, i), i);
    if (positions.size < length) return undefined;
    matches.push(tabulate(marks[0].length, (i) => positions.get(keyAt(0, i)) ?? -1));
  }
  return matches;
}

/** An id that only numbers the table's rows matches nothing, and one that restarts for each model matches unlike cases. */
function areOfSameCases(models: Observations[], matches: Matches): boolean {
  const [{ actual }] = models;
  const agrees = (other: Observations, position: number, i: number) =>
    position < 0 || !areDifferent(actual[i], other.actual[position]);
  return (
    matches.slice(1).some((match) => match.some((position) => position >= 0)) &&
    matches.every((match, at) => match.every((position, i) => agrees(models[at], position, i)))
  );
}

function cutDown(models: Observations[], matches: Matches): Observations[] {
  const shared = positionsWhere(matches[0].length, (i) => matches.every((match) => match[i] >= 0));
  return models.map((other, at) =>
    subset(
      other,
      shared.map((i) => matches[at][i]),
    ),
  );
}

/** Cuts models of one target down to the rows that all of them have. Those already so come back as they are. */
export function onSharedRows(models: Observations[], rowCount: number): Observations[] {
  const [first] = models;
  if (models.every(({ rows }) => areSame(first.rows, rows))) return models;
  return cutDown(
    models,
    models.map((other) => matchByRow(first, other, rowCount)),
  );
}

/**
 * The same for a long table, where each model has rows of its own. Cases are told by the first of `idColumns` that
 * can, or else by their actual values. Undefined when ties leave that to chance.
 */
export function onSharedCases(models: Observations[], idColumns: Float64Array[]): Observations[] | undefined {
  const isAligned = models.every((other) =>
    (["actual", ...CASE_ROLES] as const).every((key) => areSame(models[0][key], other[key])),
  );
  for (const column of idColumns) {
    const ids = models.map(({ rows }) => (rows ? gather(column, rows) : column));
    if (isAligned && ids.every((own) => areSame(ids[0], own))) return models;
    const matches = matchByMark(models, ids);
    if (matches && areOfSameCases(models, matches)) return cutDown(models, matches);
  }
  if (isAligned) return models;
  const matches = matchByMark(
    models,
    models.map(({ actual }) => actual),
  );
  return matches && cutDown(models, matches);
}
