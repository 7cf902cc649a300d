import type { Options } from "../../core/choices";
import { InputError } from "../../core/outcome";
import { centred, rootMeanSquare, tabulate } from "../../core/statistics/vectors";
import { counted, listed, placeText, quoted } from "../../core/words";
import { MISSING } from "../../readers/numbers";
import type { Profile } from "../../readers/profile";
import { asNumbers } from "../column-store";
import { keysOf, rowsByKey, type Keys } from "./keys";
import { labelAt, labelConflict, modelLabels, type Labels } from "./labels";
import { about, type OpenedFile } from "./opened-file";

/** For each row of the first file, the row of the same case in another, or −1. */
export interface Match {
  rows: Float64Array;
  /** Absent when rows were matched by position. */
  key?: string;
  notes: string[];
}

/** Two files may round the same actual values differently, by up to this share of their spread. */
const ROUNDING = 0.01;

export const valuesOf = (file: OpenedFile, profile: Profile) =>
  about(file.name, async () => (await file.store.atRows([asNumbers(profile)], undefined))[0].values);
export const matched = (values: Float64Array, { rows }: Match) =>
  tabulate(rows.length, (row) => values[rows[row]] ?? MISSING);

/** A number for each row that is the same wherever its key is. */
function codesOf(keys: string[]): Float64Array {
  const codes = new Map(keys.map((value, row) => [value, row]));
  return tabulate(keys.length, (row) => codes.get(keys[row]) ?? NaN);
}

const withModel = (keys: string[], model: Labels | undefined) =>
  model ? keys.map((value, row) => value && `${labelAt(model, row)}, ${value}`) : keys;

async function matchByKey(
  first: OpenedFile,
  other: OpenedFile,
  column: string,
  { question }: Keys,
  options: Options,
): Promise<Match> {
  const [mine, theirs] = [await keysOf(first, column, question), await keysOf(other, column, question)];
  // In a long table each model has a row for the same case, and in two long tables it has its own match.
  const model = await modelLabels(first, () => codesOf(mine), options);
  const theirModel = model && (await modelLabels(other, () => codesOf(theirs), options, model.column.name));
  const [ownKeys, ownKey] = [withModel(mine, model), model ? `${model.column.name},${column}` : column];
  const [keys, key] = theirModel ? [ownKeys, ownKey] : [mine, column];
  const others = rowsByKey(other, withModel(theirs, theirModel), key, question);
  rowsByKey(first, ownKeys, ownKey, question);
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
  return { rows, key: column, notes: others.size > 0 ? [unused] : [] };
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

/** Where the same position first holds different models, if it does. */
async function modelDisagreement(
  first: OpenedFile,
  other: OpenedFile,
  actual: Float64Array,
  options: Options,
): Promise<string | undefined> {
  const model = await modelLabels(first, () => actual, options);
  const theirs = await modelLabels(other, () => actual, options, model?.column.name);
  if (!theirs) return undefined;
  return model
    ? labelConflict([model, theirs], actual.length, (row) => [row, row])
    : `only ${other.name} has a model for each value of ${quoted(theirs.column.name)}`;
}

/** By key; or by position, but only when both files have actual values and they agree. */
export async function matchFiles(
  first: OpenedFile,
  other: OpenedFile,
  keys: Keys,
  options: Options,
  actuals?: [Profile, Profile],
): Promise<Match> {
  const key = options.key ?? keys.sure.at(0);
  if (!actuals) {
    if (key !== undefined) return matchByKey(first, other, key, keys, options);
    throw new InputError(
      `${first.name} and ${other.name} need a column, such as an id, that tells which rows belong together.`,
      keys.question,
    );
  }
  const [mine, theirs] = [await valuesOf(first, actuals[0]), await valuesOf(other, actuals[1])];
  const byPosition: Match = { rows: tabulate(mine.length, (row) => row), notes: [] };
  const positionFault =
    mine.length === theirs.length
      ? (disagreement(first, other, mine, theirs, byPosition) ?? (await modelDisagreement(first, other, mine, options)))
      : `they have ${counted(mine.length, "row")} and ${counted(theirs.length, "row")}`;
  const canUsePosition = options.key === undefined && positionFault === undefined;
  if (key === undefined) {
    if (canUsePosition) return byPosition;
    throw new InputError(
      `${first.name} and ${other.name} cannot be matched by position: ${positionFault}. They need a key column.`,
      keys.question,
    );
  }
  try {
    const match = await matchByKey(first, other, key, keys, options);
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
