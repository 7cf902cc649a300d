import { positionsWhere } from "../../core/data/positions";
import { InputError, type KeyQuestion } from "../../core/report/outcome";
import { counted, listed, placeText, quoted } from "../../core/report/words";
import { tabulate } from "../../core/statistics/vectors";
import type { JoinPlan } from "../../roles/files/join-plan";
import { labelKeys, pairedKeys, type Key } from "./key-codes";
import { keysOf } from "./key-columns";
import { modelLabels } from "./labels";
import type { OpenedFile } from "./opened-file";

/** Two files to match, and what they might be matched on. */
export interface FilePair {
  first: OpenedFile;
  other: OpenedFile;
  plan: JoinPlan<OpenedFile>;
}

/** For each row of the first file, the row of the same case in another, or −1. */
export interface Match {
  rows: Float64Array;
  /** Absent when rows were matched by position. */
  key?: string;
  notes: string[];
}

export interface KeyMatch extends Match {
  key: string;
  /** For each of the two files, whether the key only numbers its rows. */
  isCounter: boolean[];
}

/** The key tells each file's rows apart, but the files have no value of it in common. */
export class NoMatchError extends InputError {}

const EXAMPLES = 4;

export async function matchByKey(pair: FilePair, column: string): Promise<KeyMatch> {
  const read = (dates: "asMoments" | "asText") =>
    keysOf([pair.first, pair.other], column, dates, pair.plan.keys.question);
  const { keys, hasMoments } = await read("asMoments");
  try {
    return await matchOn(pair, column, keys);
  } catch (error) {
    if (!hasMoments || !(error instanceof InputError)) throw error;
    // Ids such as 1-2-03 and 01-2-03 only look like one date.
    return matchOn(pair, column, (await read("asText")).keys).catch(() => Promise.reject(error));
  }
}

async function matchOn({ first, other, plan }: FilePair, column: string, plain: Key[]): Promise<KeyMatch> {
  const { question } = plan.keys;
  // In a long table each model has a row for the same case, and in two long tables it has its own match.
  const model = await modelLabels(first, () => plain[0].codes, plan);
  const theirModel = model && (await modelLabels(other, () => plain[1].codes, plan, model.column.name));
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
    throw new NoMatchError(
      `No ${key} of ${first.name} is in ${other.name}: they begin with ${examples}. Match on another column.`,
      question,
    );
  }
  const examples = Array.from(unused.subarray(0, EXAMPLES), (row) => quoted(theirs.textAt(row)));
  const note = `${counted(unused.length, "row")} of ${other.name} had no match in ${first.name} (${key} ${listed(examples, EXAMPLES, unused.length)}).`;
  return {
    rows,
    key: column,
    notes: unused.length > 0 ? [note] : [],
    isCounter: plain.map(({ isCounter = false }) => isCounter),
  };
}

/** The row of each code, or −1. Refuses a key that repeats, by name. */
function rowsByKey(file: OpenedFile, key: Key, name: string, question?: KeyQuestion): Int32Array {
  const rows = new Int32Array(key.codeCount).fill(-1);
  key.codes.forEach((code, row) => {
    if (Number.isNaN(code)) return;
    if (rows[code] >= 0) {
      const places = [rows[code], row].map((at) => placeText(file.store.table.locate(at))).join(" and ");
      throw new InputError(
        `${name} ${quoted(key.textAt(row))} repeats in ${file.name} (${places}). Remove the repeat, or match on another column.`,
        question,
      );
    }
    rows[code] = row;
  });
  return rows;
}
