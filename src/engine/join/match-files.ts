import type { Options } from "../../core/choices";
import { allocate, positionsWhere } from "../../core/observations";
import { aboutFile, InputError } from "../../core/outcome";
import { centred, rootMeanSquare, tabulate } from "../../core/statistics/vectors";
import { counted, listed, placeText, quoted } from "../../core/words";
import { MISSING } from "../../readers/numbers";
import type { Profile } from "../../readers/profile";
import { asNumbers } from "../column-store";
import { labelKeys, pairedKeys } from "./key-codes";
import { keysOf, rowsByKey, type Keys } from "./keys";
import { labelConflict, modelLabels } from "./labels";
import { type OpenedFile } from "./opened-file";

/** For each row of the first file, the row of the same case in another, or −1. */
export interface Match {
  rows: Float64Array;
  /** Absent when rows were matched by position. */
  key?: string;
  notes: string[];
}

/** Two files may round the same actual values differently, by up to this share of their spread. */
const ROUNDING = 0.01;
const EXAMPLES = 4;

export const valuesOf = (file: OpenedFile, profile: Profile) =>
  aboutFile(file.name, async () => (await file.store.atRows([asNumbers(profile)], undefined))[0].values);

export function matched(values: Float64Array, { rows }: Match): Float64Array {
  const moved = allocate(rows.length);
  for (let row = 0; row < rows.length; row++) moved[row] = rows[row] < 0 ? MISSING : values[rows[row]];
  return moved;
}

async function matchByKey(
  first: OpenedFile,
  other: OpenedFile,
  column: string,
  { question }: Keys,
  options: Options,
): Promise<Match> {
  const plain = await keysOf([first, other], column, question);
  // In a long table each model has a row for the same case, and in two long tables it has its own match.
  const model = await modelLabels(first, () => plain[0].codes, options);
  const theirModel = model && (await modelLabels(other, () => plain[1].codes, options, model.column.name));
  const models = [model, theirModel].flatMap((labels) => labels?.column ?? []);
  const withModels = model ? pairedKeys(labelKeys(models, "isAKey"), plain) : plain;
  const ownKey = model ? `${model.column.name},${column}` : column;
  const [[mine, theirs], key] = theirModel ? [withModels, ownKey] : [plain, column];
  const others = rowsByKey(other, theirs, key, question);
  rowsByKey(first, withModels[0], ownKey, question);
  const rows = tabulate(mine.codes.length, (row) => others[mine.codes[row]] ?? -1);

  const isMatched = new Uint8Array(theirs.codes.length);
  for (const row of rows) if (row >= 0) isMatched[row] = 1;
  const unused = positionsWhere(isMatched.length, (row) => !isMatched[row] && !Number.isNaN(theirs.codes[row]));
  if (!isMatched.includes(1)) {
    const examples = [mine.textAt(0), theirs.textAt(unused.at(0) ?? 0)].map(quoted).join(" and ");
    throw new InputError(
      `No ${key} of ${first.name} is in ${other.name}: they begin with ${examples}. Match on another column.`,
      question,
    );
  }
  const examples = Array.from(unused.subarray(0, EXAMPLES), (row) => quoted(theirs.textAt(row)));
  const note = `${counted(unused.length, "row")} of ${other.name} had no match in ${first.name} (${key} ${listed(examples, EXAMPLES, unused.length)}).`;
  return { rows, key: column, notes: unused.length > 0 ? [note] : [] };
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
