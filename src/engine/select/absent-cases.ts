import { positionsWhere } from "../../core/data/positions";
import type { Layout, ScoredPair } from "../columns/layout";
import { asLabels, asNumbers, type Wanted } from "../columns/wanted";
import type { OtherCases } from "../join/joined-columns";
import { rowTest, wantedFor } from "./filter";
import { splitRows, type Split } from "./splits";
import { completeRows, needed } from "./usable-rows";

/** Cases whose actual value is in another file, and for which a model has no row at all. */
export interface AbsentCases {
  count: number;
  /** Where that file has the split column. */
  splits?: Split[];
}

/** `level` is the model's, in a long table. */
export type AbsentCasesOf = (pair: ScoredPair, level?: number) => AbsentCases;

/** A condition on a column that the file lacks cannot rule its cases out. */
async function absentIn(file: OtherCases, { filter, split, modelColumn: model }: Layout): Promise<AbsentCasesOf> {
  const named = (name?: string) => file.columns.find((column) => column.name === name);
  const conditions = filter.flatMap(({ condition, column }) => {
    const profile = named(column.name);
    return profile ? { condition, wanted: wantedFor(condition, profile) } : [];
  });
  const [ownSplit, ownModel] = [split, model].map((column) => named(column?.name)).map((own) => own && asLabels(own));
  const labels = [ownSplit, ownModel].filter((wanted): wanted is Wanted => wanted !== undefined);
  await file.store.load([
    ...[...file.actuals.values()].map(asNumbers),
    ...conditions.map(({ wanted }) => wanted),
    ...labels,
  ]);
  const tests = conditions.map(({ condition, wanted }) => rowTest(condition, file.store.get(wanted)));
  const theirModels = ownModel && file.store.get(ownModel);

  return ({ actual, predicted }, level) => {
    const profile = file.actuals.get(actual.name);
    if (!profile || file.ownModels.includes(predicted.name)) return { count: 0 };
    const { rows: rowCount } = file.store.contents;
    const isListed = new Uint8Array(rowCount);
    file.rows.forEach((row, own) => {
      if (row >= 0 && (level === undefined || model?.values[own] === level)) isListed[row] = 1;
    });
    const isOfModel = (row: number) =>
      !theirModels || theirModels.levels?.[theirModels.values[row]] === model?.levels?.[level ?? 0];
    const isAbsent = (row: number) => !isListed[row] && isOfModel(row) && tests.every((test) => test(row));
    const withActual = completeRows([needed(file.store.get(asNumbers(profile)), "")], rowCount);
    const rows = withActual?.filter(isAbsent) ?? positionsWhere(rowCount, isAbsent);
    return { count: rows.length, splits: ownSplit && splitRows(rows, file.store.get(ownSplit)) };
  };
}

/** Files may lack the same cases, so the one that shows most is taken. */
export async function findAbsentCases(files: OtherCases[], layout: Layout): Promise<AbsentCasesOf> {
  const finders: AbsentCasesOf[] = [];
  for (const file of files) finders.push(await absentIn(file, layout));
  return (pair, level) =>
    finders.map((find) => find(pair, level)).reduce((most, own) => (own.count > most.count ? own : most), { count: 0 });
}
