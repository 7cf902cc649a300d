import { InputError, type KeyQuestion } from "../../core/outcome";
import { placeText, quoted } from "../../core/words";
import type { Profile } from "../../readers/profile";
import { isIdentifier } from "../../readers/roles/features";
import { levelsOf } from "../../readers/roles/grouping";
import { means, wordsOf } from "../../readers/roles/names";
import { guessOrderColumn, guessSeriesColumn } from "../../readers/roles/time";
import type { CellFormat } from "../../readers/table";
import { labelKeys, numberKeys, pairedKeys, type Key } from "./key-codes";
import { columnNamed, type OpenedFile } from "./opened-file";

export interface Keys {
  /** Those that surely name a case, likeliest first. A key of two columns has a comma between their names. */
  sure: string[];
  question?: KeyQuestion;
}

/** The columns that all files have, apart from the scored ones. */
export function findKeys(files: OpenedFile[], scored: Profile[]): Keys {
  const shared = files[0].columns.filter(
    (column) => !scored.includes(column) && files.every((file) => columnNamed(file, column.name)),
  );
  const isUnique = (column: Profile) => levelsOf(column).length === column.cells.length;
  const isNamed = ({ name }: Profile) => +means(wordsOf(name), "identifier");
  // A bare row number is only the position again.
  const ids = shared.filter(
    (column) =>
      column.name !== "(column 1)" &&
      (isNamed(column) || (isUnique(column) && (column.kind === "text" || isIdentifier(column)))),
  );
  const order = guessOrderColumn(shared);
  const series =
    order &&
    guessSeriesColumn(
      shared.filter((column) => column !== order),
      order,
      [],
    );
  const sure = [
    ...(order && series ? [`${series.name},${order.name}`] : []),
    ...ids.sort((a, b) => isNamed(b) - isNamed(a)).map(({ name }) => name),
  ];
  const candidates = [...new Set([...sure, ...shared.map(({ name }) => name)])];
  return { sure, question: candidates.length > 0 ? { kind: "key", candidates } : undefined };
}

/** Each file's key. 7, 007 and 7.0 are the same id. */
export async function keysOf(files: OpenedFile[], key: string, question?: KeyQuestion): Promise<Key[]> {
  const names = files.every((file) => columnNamed(file, key)) ? [key] : key.split(",");
  const parts = [];
  for (const name of names) {
    const profiles = files.map((file) => {
      const profile = columnNamed(file, name.trim()) ?? columnNamed(file, name);
      if (!profile) throw new InputError(`${file.name} has no column ${quoted(key)} to match rows on.`, question);
      return profile;
    });
    parts.push(await keysIn(files, profiles));
  }
  return parts.reduce(pairedKeys);
}

async function keysIn(files: OpenedFile[], profiles: Profile[]): Promise<Key[]> {
  const read = async (format: CellFormat) => {
    const columns = [];
    for (const [at, { store }] of files.entries())
      columns.push(...(await store.atRows([{ profile: profiles[at], format }], undefined)));
    return columns;
  };
  // Whole numbers are read and matched far more quickly than text. The preview only tells whether to try.
  const looksWhole = ({ cells }: Profile) => cells.every((cell) => /^\d{1,15}(\.0)?$/.test(cell));
  const numbers = profiles.every(looksWhole) ? await read({ kind: "number", decimal: ".", isKey: true }) : [];
  if (numbers.length > 0 && numbers.every(({ values }) => values.every(Number.isSafeInteger)))
    return numberKeys(numbers.map(({ values }) => ({ values, textAt: (row) => String(values[row]) })));

  const labels = (await read({ kind: "label", isKey: true })).map(({ values, levels = [], profile }) => ({
    values,
    levels: profile.kind === "number" ? levels.map((level) => level.replace(/^0+(?=\d)|(?<=^\d+)\.0+$/g, "")) : levels,
  }));
  return labelKeys(labels, "isNoKey");
}

/** The row of each code, or −1. Refuses a key that repeats, by name. */
export function rowsByKey(file: OpenedFile, key: Key, name: string, question?: KeyQuestion): Int32Array {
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
