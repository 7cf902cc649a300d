import type { Options } from "../../core/choices";
import { positionsWhere } from "../../core/observations";
import { aboutFile, InputError } from "../../core/outcome";
import type { Matching } from "../../core/report";
import { listed, quoted } from "../../core/words";
import { ExtendedTable } from "../../readers/extended-table";
import type { Pool } from "../../readers/pool";
import type { Profile } from "../../readers/profile";
import { findBands } from "../../readers/roles/bands";
import type { Table } from "../../readers/table";
import type { JoinedSources } from "../input";
import type { FixedRoles } from "../layout";
import { asTruth, predictionsIn, rolesQuestion, truthFor, withoutTruth, type Prediction } from "./file-roles";
import { findKeys } from "./keys";
import { sharedSplit } from "./labels";
import { matched, matchFiles, valuesOf, type Match } from "./match-files";
import { columnNamed, openFile, type OpenedFile } from "./opened-file";

/** The first file, with the other files' predictions and the truth as more columns. */
export async function openJoined(
  input: JoinedSources,
  options: Options,
  pool: Pool,
): Promise<{ table: Table; columns: Profile[]; roles?: FixedRoles; matching: Matching }> {
  const files = await Promise.all(input.predictions.map((source) => openFile(source, options, pool)));
  const truth = input.truth && (await openFile(input.truth, options, pool));
  const [first] = files;
  const question = rolesQuestion(files, truth, options);
  const inFile = (file: OpenedFile, targets?: string[]) =>
    aboutFile(file.name, () => predictionsIn(file, options, targets, question));
  const firstPredictions = await inFile(
    first,
    truth?.columns.map(({ name }) => name),
  );
  const targets =
    truth?.columns.map(({ name }) => name) ?? firstPredictions.flatMap(({ actual }) => actual?.name ?? []);
  const predictions = [firstPredictions, ...(await Promise.all(files.slice(1).map((file) => inFile(file, targets))))];
  const keys = findKeys(
    truth ? [...files, truth] : files,
    firstPredictions.flatMap(({ actual, predicted }) => (actual && !truth ? [actual, predicted] : predicted)),
  );

  const added = new Map<string, Float64Array>();
  const matches = new Map<OpenedFile, Match>();
  const addColumn = async (name: string, file: OpenedFile, profile: Profile, actuals?: [Profile, Profile]) => {
    if (file !== first && !matches.has(file)) matches.set(file, await matchFiles(first, file, keys, options, actuals));
    const [values, match] = [await valuesOf(file, profile), matches.get(file)];
    added.set(name, match ? matched(values, match) : values);
    return name;
  };
  /** The first file's column for the same target as a prediction in any file. */
  const ownActual = ({ actual, predicted }: Prediction) =>
    (
      firstPredictions.find((own) => own.actual && [actual?.name, predicted.name].includes(own.actual.name)) ??
      firstPredictions[0]
    ).actual;

  const pairs: FixedRoles["pairs"] = [];
  for (const [at, file] of files.entries()) {
    const bandsOf = findBands(
      file.columns.filter(
        (column) => !predictions[at].some(({ actual, predicted }) => [actual, predicted].includes(column)),
      ),
      predictions[at].map(({ predicted }) => predicted),
    );
    for (const [place, prediction] of predictions[at].entries()) {
      const own = ownActual(prediction);
      const target = truth && (await aboutFile(truth.name, () => truthFor(truth, prediction, options, question)));
      const actual =
        truth && target
          ? await addColumn(
              first.columns.some(({ name }) => name === target.name) ? asTruth(target.name) : target.name,
              truth,
              target,
            )
          : (own?.name ?? "");
      const name = predictions[at].length > 1 ? `${file.name}: ${prediction.predicted.name}` : file.name;
      const actuals: [Profile, Profile] | undefined = own && prediction.actual && [own, prediction.actual];
      const predicted =
        files.length > 1 ? await addColumn(name, file, prediction.predicted, actuals) : prediction.predicted.name;
      const bound = async (column: Profile) =>
        file === first ? column.name : addColumn(`${file.name}: ${column.name}`, file, column);
      const bands = [];
      for (const { lower, upper, level } of bandsOf[place])
        bands.push({ lower: await bound(lower), upper: await bound(upper), level });
      pairs.push({ actual, predicted, bands });
    }
  }

  const unmatched = [...matches].flatMap(([file, { rows }]) =>
    Array.from(
      positionsWhere(rows.length, (row) => rows[row] < 0),
      (row) => ({ row, cause: `no match in ${file.name}` }),
    ),
  );
  const { contents } = first.store;
  const notes = [...matches].flatMap(([file, match]) => [
    ...file.store.contents.notes.map((note) => `${file.name}: ${note}`),
    ...match.notes,
  ]);
  const split = await sharedSplit(first, matches, options);
  const frame = { columns: [...[...added].map(([name, cells]) => ({ name, cells })), ...split], notes };
  const table = await ExtendedTable.of(
    first.store.table,
    { ...contents, broken: [...unmatched, ...contents.broken] },
    frame,
  );
  const ways = new Set(
    [...matches.values()].map(({ key }) =>
      key === undefined ? "by position, as their actual values agree" : `on ${quoted(key)}`,
    ),
  );
  const reason = `Actual values from ${(truth ?? first).name}, and predictions from ${listed(files.map(({ name }) => name))}. Rows were matched ${listed([...ways])}.`;
  const known = [...files, ...(truth ? [truth] : [])];
  const unknown = [options.actual ?? [], options.predicted ?? []]
    .flat()
    .find((name) => !table.names.includes(name) && !known.some((file) => columnNamed(file, withoutTruth(name))));
  if (unknown !== undefined)
    throw new InputError(
      `No file has a column ${quoted(unknown)}. The joined columns are ${listed(table.names.map(quoted), 40)}.`,
    );
  const matching = { key: [...matches.values()].at(0)?.key, candidates: keys.question?.candidates ?? [] };
  return {
    table,
    columns: table.profile(first.columns),
    roles: rolesAsChosen({ pairs, reason }, options, table.names),
    matching,
  };
}

/** Options may name the joined table's columns, as the editor's dropdowns do, and not those of a file. */
function rolesAsChosen(
  { pairs, reason }: FixedRoles,
  { actual, predicted = [] }: Options,
  names: string[],
): FixedRoles | undefined {
  const chosen = pairs.filter((pair) => predicted.includes(pair.predicted));
  const isGuessedActual =
    actual === undefined ||
    !names.includes(actual) ||
    pairs.some((pair) => [actual, asTruth(actual)].includes(pair.actual));
  if (!isGuessedActual) return undefined;
  const others = predicted.filter(
    (name) => chosen.length > 0 && names.includes(name) && !chosen.some((pair) => pair.predicted === name),
  );
  return {
    pairs:
      chosen.length > 0 ? [...chosen, ...others.map((name) => ({ actual: chosen[0].actual, predicted: name }))] : pairs,
    reason,
  };
}
