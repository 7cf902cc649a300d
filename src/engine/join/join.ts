import type { Options } from "../../core/choices";
import { InputError } from "../../core/outcome";
import { centred, rootMeanSquare, tabulate } from "../../core/statistics/vectors";
import { counted, listed, placeText, quoted } from "../../core/words";
import { ExtendedTable } from "../../readers/extended-table";
import { MISSING } from "../../readers/numbers";
import type { Pool } from "../../readers/pool";
import type { Profile } from "../../readers/profile";
import { modelColumnCandidates } from "../../readers/roles/grouping";
import type { Table } from "../../readers/table";
import { asNumbers } from "../column-store";
import type { JoinedSources } from "../input";
import type { FixedRoles } from "../layout";
import { predictionsIn, truthFor, type Prediction } from "./file-roles";
import { findKeys, keysOf, rowsByKey, type Keys } from "./matching";
import { about, openFile, type OpenedFile } from "./opened-file";

/** For each row of the first file, the row of the same case in another, or −1. */
interface Match {
  rows: Float64Array;
  /** Absent when rows were matched by position. */
  key?: string;
  notes: string[];
}

/** Two files may round the same actual values differently, by up to this share of their spread. */
const ROUNDING = 0.01;

const valuesOf = (file: OpenedFile, profile: Profile) =>
  about(file.name, async () => (await file.store.atRows([asNumbers(profile)], undefined))[0].values);
const matched = (values: Float64Array, { rows }: Match) => tabulate(rows.length, (row) => values[rows[row]] ?? MISSING);

async function matchByKey(first: OpenedFile, other: OpenedFile, key: string, { question }: Keys): Promise<Match> {
  const keys = await keysOf(first, key, question);
  const others = rowsByKey(other, await keysOf(other, key, question), key, question);
  // In a long table each model has a row for the same case.
  if (modelColumnCandidates(first.columns).length === 0) rowsByKey(first, keys, key, question);
  const rows = tabulate(keys.length, (row) => others.get(keys[row]) ?? -1);
  if (rows.every((row) => row < 0)) {
    const examples = [keys[0], [...others.keys()][0] ?? ""].map(quoted).join(" and ");
    throw new InputError(
      `No ${key} of ${first.name} is in ${other.name}: they begin with ${examples}. Match on another column.`,
      question,
    );
  }
  for (const value of keys) others.delete(value);
  const unused = `${counted(others.size, "row")} of ${other.name} had no match in ${first.name} (${key} ${listed([...others.keys()].map(quoted), 4)}).`;
  return { rows, key, notes: others.size > 0 ? [unused] : [] };
}

/** Where two files' actual values first differ under a match, if they do. */
function disagreement(
  first: OpenedFile,
  other: OpenedFile,
  mine: Float64Array,
  theirs: Float64Array,
  match: Match,
): string | undefined {
  const allowed = ROUNDING * rootMeanSquare(centred(mine.filter(Number.isFinite)));
  const moved = matched(theirs, match);
  const row = mine.findIndex(
    (value, at) => Number.isFinite(value - moved[at]) && Math.abs(value - moved[at]) > allowed,
  );
  if (row < 0) return undefined;
  const places = [first.store.table.locate(row), other.store.table.locate(match.rows[row])].map(placeText);
  return `the actual value is ${mine[row]} on ${places[0]} of ${first.name}, and ${moved[row]} on ${places[1]} of ${other.name}`;
}

/** By key; or by position, but only when both files have actual values and they agree. */
async function matchFiles(
  first: OpenedFile,
  other: OpenedFile,
  keys: Keys,
  chosenKey?: string,
  actuals?: [Profile, Profile],
): Promise<Match> {
  const key = chosenKey ?? keys.sure.at(0);
  if (!actuals) {
    if (key !== undefined) return matchByKey(first, other, key, keys);
    throw new InputError(
      `${first.name} and ${other.name} need a column, such as an id, that tells which rows belong together.`,
      keys.question,
    );
  }
  const [mine, theirs] = [await valuesOf(first, actuals[0]), await valuesOf(other, actuals[1])];
  const byPosition: Match = { rows: tabulate(mine.length, (row) => row), notes: [] };
  const positionFault =
    mine.length === theirs.length
      ? disagreement(first, other, mine, theirs, byPosition)
      : `they have ${counted(mine.length, "row")} and ${counted(theirs.length, "row")}`;
  const canUsePosition = chosenKey === undefined && positionFault === undefined;
  if (key === undefined) {
    if (canUsePosition) return byPosition;
    throw new InputError(
      `${first.name} and ${other.name} cannot be matched by position: ${positionFault}. They need a key column.`,
      keys.question,
    );
  }
  try {
    const match = await matchByKey(first, other, key, keys);
    const fault = disagreement(first, other, mine, theirs, match);
    if (fault)
      throw new InputError(
        `Matched on ${quoted(key)}, the files are not about the same cases: ${fault}.`,
        keys.question,
      );
    return match;
  } catch (error) {
    if (error instanceof InputError && canUsePosition) return byPosition;
    throw error;
  }
}

/** The first file, with the other files' predictions and the truth as more columns. */
export async function openJoined(
  input: JoinedSources,
  options: Options,
  pool: Pool,
): Promise<{ table: Table; roles?: FixedRoles }> {
  const files = await Promise.all(input.predictions.map((source) => openFile(source, options, pool)));
  const truth = input.truth && (await openFile(input.truth, options, pool));
  const [first] = files;
  const inFile = (file: OpenedFile, targets?: string[]) =>
    about(file.name, () => predictionsIn(file, options, targets));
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
    if (file !== first && !matches.has(file))
      matches.set(file, await matchFiles(first, file, keys, options.key, actuals));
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
    for (const prediction of predictions[at]) {
      const own = ownActual(prediction);
      const target = truth && (await about(truth.name, () => truthFor(truth, prediction, options)));
      const actual =
        truth && target
          ? await addColumn(
              first.columns.some(({ name }) => name === target.name) ? `${target.name} (truth)` : target.name,
              truth,
              target,
            )
          : (own?.name ?? "");
      const name = predictions[at].length > 1 ? `${file.name}: ${prediction.predicted.name}` : file.name;
      const actuals: [Profile, Profile] | undefined = own && prediction.actual && [own, prediction.actual];
      pairs.push({
        actual,
        predicted:
          files.length > 1 ? await addColumn(name, file, prediction.predicted, actuals) : prediction.predicted.name,
      });
    }
  }

  const unmatched = [...matches].flatMap(([file, { rows }]) =>
    [...rows.keys()].filter((row) => rows[row] < 0).map((row) => ({ row, cause: `no match in ${file.name}` })),
  );
  const { contents } = first.store;
  const notes = [...matches].flatMap(([file, match]) => [
    ...file.store.contents.notes.map((note) => `${file.name}: ${note}`),
    ...match.notes,
  ]);
  const frame = { columns: [...added].map(([name, cells]) => ({ name, cells })), notes };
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
    .find((name) => !table.names.includes(name) && !known.some((file) => columnNamed(file, name)));
  if (unknown !== undefined)
    throw new InputError(
      `No file has a column ${quoted(unknown)}. The joined columns are ${listed(table.names.map(quoted), 40)}.`,
    );
  return { table, roles: rolesAsChosen({ pairs, reason }, options, table.names) };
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
    pairs.some((pair) => [actual, `${actual} (truth)`].includes(pair.actual));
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
