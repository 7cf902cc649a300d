import { gather, positionsWhere, rowAt, subset, type Observations } from "../core/observations";

function areSame(a: ArrayLike<number> | undefined, b: ArrayLike<number> | undefined): boolean {
  if (a === b) return true;
  if (!a || !b || a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** For each of `data`'s positions, that of the same table row in `other`, or −1. */
function matchByRow(data: Observations, other: Observations, rowCount: number): Float64Array {
  const positionOfRow = new Float64Array(rowCount).fill(-1);
  for (let i = 0; i < other.actual.length; i++) positionOfRow[rowAt(other, i)] = i;
  return data.rows ? gather(positionOfRow, data.rows) : positionOfRow;
}

/** In a long table each model has rows of its own. The same case has the same series, time and actual value. */
function matchByCase(data: Observations, other: Observations): Float64Array {
  const keyAt = ({ actual, order, series }: Observations, i: number) =>
    order || series ? `${series?.[i]} ${order?.[i]} ${actual[i]}` : actual[i];
  const waiting = new Map<string | number, number[]>();
  for (let i = other.actual.length - 1; i >= 0; i--) {
    const key = keyAt(other, i);
    if (!waiting.get(key)?.push(i)) waiting.set(key, [i]);
  }
  return data.actual.map((_, i) => waiting.get(keyAt(data, i))?.pop() ?? -1);
}

/** Cuts models of one target down to the cases that all of them have, in one order. Those already so come back as they are. */
export function onSharedRows(models: Observations[], rowCount: number, isLongTable: boolean): Observations[] {
  const [first] = models;
  const isAligned = (other: Observations) =>
    isLongTable
      ? (["actual", "order", "series"] as const).every((key) => areSame(first[key], other[key]))
      : areSame(first.rows, other.rows);
  if (models.every(isAligned)) return models;
  const matches = models.map((other) => (isLongTable ? matchByCase(first, other) : matchByRow(first, other, rowCount)));
  const shared = positionsWhere(first.actual.length, (i) => matches.every((match) => match[i] >= 0));
  return models.map((other, at) =>
    subset(
      other,
      shared.map((i) => matches[at][i]),
    ),
  );
}
