import { InputError, type KeyQuestion } from "../../core/outcome";
import { placeText, quoted } from "../../core/words";
import type { Profile } from "../../readers/profile";
import { isIdentifier } from "../../readers/roles/features";
import { levelsOf } from "../../readers/roles/grouping";
import { means, wordsOf } from "../../readers/roles/names";
import { guessOrderColumn, guessSeriesColumn } from "../../readers/roles/time";
import { asLabels } from "../column-store";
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

/** Each row's key as text. 7, 007 and 7.0 are the same id. A row that lacks its key has an empty one. */
export async function keysOf(file: OpenedFile, key: string, question?: KeyQuestion): Promise<string[]> {
  const profiles = (columnNamed(file, key) ? [key] : key.split(",")).map(
    (name) => columnNamed(file, name.trim()) ?? columnNamed(file, name),
  );
  const present = profiles.filter((profile) => profile !== undefined);
  if (present.length < profiles.length)
    throw new InputError(`${file.name} has no column ${quoted(key)} to match rows on.`, question);
  const parts = (await file.store.atRows(present.map(asLabels), undefined)).map(({ values, levels = [], profile }) => {
    const labels =
      profile.kind === "number" ? levels.map((level) => level.replace(/^0+(?=\d)|(?<=^\d+)\.0+$/g, "")) : levels;
    return Array.from(values, (code) => labels[code] ?? "");
  });
  return parts.reduce((keys, part) => keys.map((first, row) => first && part[row] && `${first}, ${part[row]}`));
}

/** Refuses a key that repeats, by name. */
export function rowsByKey(file: OpenedFile, keys: string[], key: string, question?: KeyQuestion): Map<string, number> {
  const rows = new Map<string, number>();
  keys.forEach((value, row) => {
    const earlier = rows.get(value);
    if (earlier !== undefined) {
      const places = [earlier, row].map((at) => placeText(file.store.table.locate(at))).join(" and ");
      throw new InputError(
        `${key} ${quoted(value)} repeats in ${file.name} (${places}). Remove the repeat, or match on another column.`,
        question,
      );
    }
    if (value !== "") rows.set(value, row);
  });
  return rows;
}
