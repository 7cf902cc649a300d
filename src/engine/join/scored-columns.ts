import { InputError } from "../../core/report/outcome";
import type { Profile } from "../../readers/cells/profile";
import { asTruth } from "../../roles/files/file-roles";
import { findBands } from "../../roles/pairs/bands";
import type { Settled } from "../../roles/plan";
import type { JoinedColumns } from "./joined-columns";
import type { Match } from "./match-by-key";
import { disagreement, firstDifference, type Actuals } from "./match-files";
import type { FileColumn, Model, OpenedFile } from "./opened-file";

/** A column that is named like the target and has its values is no model. */
export async function withoutCopies(models: Model[], reference: OpenedFile, joined: JoinedColumns): Promise<Model[]> {
  const kept = [];
  for (const model of models) {
    const { file, predicted, target, isNamesake } = model;
    const isCopy =
      isNamesake &&
      firstDifference(await joined.valuesOf(reference, target), await joined.valuesOf(file, predicted)) < 0;
    if (!isCopy) kept.push(model);
  }
  return kept;
}

/** Each row's actual value is from the first file that has one, so the order of the files changes nothing. */
export async function addActuals(
  joined: JoinedColumns,
  first: OpenedFile,
  sources: FileColumn[],
  matches: Map<OpenedFile, Match>,
): Promise<void> {
  const read: Actuals[] = [];
  for (const { file, profile } of sources) {
    const actuals = { file, values: await joined.valuesOf(file, profile), rows: matches.get(file)?.rows };
    // Those of the first file were compared when the rows were matched.
    const fault = read.map((earlier) => earlier.rows && disagreement([earlier, actuals])).find(Boolean);
    if (fault) throw new InputError(`The files are not about the same cases: ${fault}.`);
    read.push(actuals);
  }
  const values = read
    .map((actuals) => actuals.values)
    .reduce((known, more) =>
      known.some((value, row) => Number.isNaN(value) && Number.isFinite(more[row]))
        ? known.map((value, row) => (Number.isNaN(value) ? more[row] : value))
        : known,
    );
  const { name } = sources[0].profile;
  const profiles = sources.map(({ profile }) => profile);
  if (read[0].file === first && values === read[0].values) joined.add(name, profiles);
  else joined.add(first.columns.some((column) => column.name === name) ? asTruth(name) : name, profiles, values);
}

/** One file's predictions and their intervals. Among several files, a model is named after its file. */
export async function addModels(joined: JoinedColumns, models: Model[], isFirst: boolean, isOneOfSeveral: boolean) {
  const [{ file }] = models;
  const add = async (name: string, column: Profile) => joined.add(name, [column], await joined.valuesOf(file, column));
  const bound = async (column: Profile) => (isFirst ? column.name : add(`${file.name}: ${column.name}`, column));
  const bandsOf = findBands(
    file.columns.filter((column) => !models.some(({ actual, predicted }) => [actual, predicted].includes(column))),
    models.map(({ predicted }) => predicted),
  );
  const pairs: Settled["pairs"] = [];
  for (const [at, { predicted, target }] of models.entries()) {
    const name = models.length > 1 ? `${file.name}: ${predicted.name}` : file.name;
    const column = isOneOfSeveral ? await add(name, predicted) : predicted.name;
    const bands = [];
    for (const { lower, upper, level } of bandsOf[at])
      bands.push({ lower: await bound(lower), upper: await bound(upper), level });
    pairs.push({ actual: joined.nameOf(target), predicted: column, bands });
  }
  return pairs;
}
