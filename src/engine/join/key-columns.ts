import { InputError, type KeyQuestion } from "../../core/report/outcome";
import { quoted } from "../../core/report/words";
import { columnNamed } from "../../roles/files/named-file";
import { modelColumnCandidates } from "../../roles/guess/model-column";
import { dateKeys } from "./date-keys";
import { checkTextKeyCount, codesUsed, labelKeys, numberKeys, pairedKeys, type Key } from "./key-codes";
import { readAs, type FileColumn, type OpenedFile } from "./opened-file";

/** Each file's key, of one column or several. */
export async function keysOf(
  files: OpenedFile[],
  key: string,
  dates: "asMoments" | "asText",
  question?: KeyQuestion,
): Promise<{ keys: Key[]; hasMoments: boolean }> {
  const names = files.every((file) => columnNamed(file, key)) ? [key] : key.split(",");
  const parts = [];
  let hasMoments = false;
  for (const name of names) {
    const columns = files.map((file) => {
      const profile = columnNamed(file, name.trim()) ?? columnNamed(file, name);
      if (!profile) throw new InputError(`${file.name} has no column ${quoted(key)} to match rows on.`, question);
      return { file, profile };
    });
    const asText = () => {
      if (names.length === 1) files.forEach(checkRowsAsKeys);
      return textKeys(columns);
    };
    const moments = dates === "asMoments" ? await dateKeys(columns, asText, question) : undefined;
    hasMoments ||= moments !== undefined;
    parts.push(moments ?? (await wholeNumberKeys(columns)) ?? (await asText()));
  }
  return { keys: parts.reduce(pairedKeys), hasMoments };
}

/** Unless the table is long, each row has a key of its own, so too many show before any is read. */
function checkRowsAsKeys({ columns, store }: OpenedFile): void {
  if (modelColumnCandidates(columns).length === 0) checkTextKeyCount(store.contents.rows);
}

/** Whole numbers are read and matched far more quickly than text. The preview only tells whether to try. */
async function wholeNumberKeys(columns: FileColumn[]): Promise<Key[] | undefined> {
  if (!columns.every(({ profile }) => profile.cells.every((cell) => /^\d{1,15}(\.0)?$/.test(cell)))) return undefined;
  const numbers: Float64Array[] = [];
  for (const column of columns)
    numbers.push((await readAs(column, { kind: "number", decimal: ".", isKey: true })).values);
  if (!numbers.every((values) => values.every(Number.isSafeInteger))) return undefined;
  const keys = numberKeys(numbers.map((values) => ({ values, textAt: (row) => String(values[row]) })));
  // Only the text tells whether a number that repeats is one id, or 7 and 007.
  if (keys.some((key) => codesUsed(key).reduce((count, isUsed) => count + isUsed, 0) < key.codes.length))
    return undefined;
  return keys.map((key, at) => ({
    ...key,
    isCounter: numbers[at][0] <= 1 && numbers[at].every((value, row) => value === numbers[at][0] + row),
  }));
}

const plainId = (label: string) => /^0*(\d+)(\.0+)?$/.exec(label)?.[1] ?? label;

/** 7, 007 and 7.0 are the same id, unless one file has two of them. */
async function textKeys(columns: FileColumn[]): Promise<Key[]> {
  const written = [];
  for (const column of columns) written.push(await readAs(column, { kind: "label", isKey: true }));
  const plain = written.map(({ values, levels = [] }) => ({ values, levels: levels.map(plainId) }));
  const keys = labelKeys(plain, "isNoKey");
  const merges = written.some(({ values, levels = [] }, file) => {
    const levelOfCode = new Int32Array(keys[file].codeCount).fill(-1);
    return keys[file].codes.some((code, row) => {
      if (Number.isNaN(code)) return false;
      if (levelOfCode[code] < 0) levelOfCode[code] = values[row];
      return levels[levelOfCode[code]] !== levels[values[row]];
    });
  });
  return merges ? labelKeys(written, "isNoKey") : keys;
}
