import { coded, gather, groupPositions } from "../data/positions";
import { seededDraws, shuffle } from "../statistics/random";
import { sortedBy } from "../statistics/ranks";
import { countBelow } from "../statistics/vectors";

// Rows are those of the table, and `target` and `times` are whole columns.

export interface Holdout {
  train: Uint32Array;
  test: Uint32Array;
}

const testCount = (rows: Uint32Array, share: number) => Math.ceil(share * rows.length - 1e-9);

function groupRows(rows: Uint32Array, groups: number, groupOfRow: (row: number) => number): Uint32Array[] {
  return groupPositions(rows.length, groups, (at) => groupOfRow(rows[at])).map((group) => group.map((at) => rows[at]));
}

/** Draws one test row from each run of neighbours in the target's order, so that both parts span its range. */
export function stratifiedHoldout(rows: Uint32Array, target: Float64Array, share: number, seed?: number): Holdout {
  const [sorted, strata, draw] = [sortedBy(target, rows), testCount(rows, share), seededDraws(seed)];
  const start = (stratum: number) => Math.floor((stratum * rows.length) / strata);
  const isTest = new Uint8Array(target.length);
  for (let stratum = 0; stratum < strata; stratum++)
    isTest[sorted[start(stratum) + draw(start(stratum + 1) - start(stratum))]] = 1;
  const [train, test] = groupRows(rows, 2, (row) => isTest[row]);
  return { train, test };
}

/** Cuts at these places in time order, each moved back so that rows of the same time stay together. */
function cutInTime(rows: Uint32Array, times: Float64Array, places: number[]): Uint32Array[] {
  const sorted = sortedBy(times, rows);
  const sortedTimes = gather(times, sorted);
  const cuts = [0, ...places.map((place) => countBelow(sortedTimes, sortedTimes[place]))];
  return cuts.map((from, at) => sorted.slice(from, cuts[at + 1]).sort());
}

export function latestHoldout(rows: Uint32Array, times: Float64Array, share: number): Holdout {
  const [train, test] = cutInTime(rows, times, [rows.length - testCount(rows, share)]);
  return { train, test };
}

/** Consecutive periods, the earliest first; or, with no times, seeded draws. None is empty. */
export function foldsOf(rows: Uint32Array, count: number, times?: Float64Array): Uint32Array[] {
  const starts = Array.from({ length: count }, (_, fold) => Math.floor((fold * rows.length) / count));
  const drawn = () => {
    const shuffled = shuffle(rows.slice(), seededDraws());
    return starts.map((from, fold) => shuffled.slice(from, starts[fold + 1]).sort());
  };
  return (times ? cutInTime(rows, times, starts.slice(1)) : drawn()).filter((fold) => fold.length > 0);
}

/** Seeded folds that never part a group. None is empty. */
export function groupedFolds(rows: Uint32Array, count: number, groups: Float64Array): Uint32Array[] {
  const { codes, firstRows } = coded(groups);
  const foldOf = shuffle(
    new Uint32Array(firstRows.length).map((_, at) => at % count),
    seededDraws(),
  );
  return groupRows(rows, count, (row) => foldOf[codes[row]]).filter((fold) => fold.length > 0);
}
