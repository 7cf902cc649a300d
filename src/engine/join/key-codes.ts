import { sortedPositions } from "../../core/statistics/ranks";
import { tabulate } from "../../core/statistics/vectors";
import type { ColumnValues } from "../../core/segments/feature";
import { labelCoder } from "../../readers/cells/cell-reader";
import { checkDistinctCount } from "../../readers/limits";

/** What names each row of one file. */
export interface Key {
  /** The same for the same key in all files that were coded together, and under `codeCount`. NaN where a row has none. */
  codes: Float64Array;
  codeCount: number;
  textAt: (row: number) => string;
  /** Whether it only numbers the rows, from 0 or 1. */
  isCounter?: boolean;
}

/** Codes for keys that are numbers, each file with its own `textAt`. */
export function numberKeys(files: { values: Float64Array; textAt: Key["textAt"] }[]): Key[] {
  const all = new Float64Array(files.reduce((total, { values }) => total + values.length, 0));
  let end = 0;
  const parts = files.map(({ values }) => {
    all.set(values, end);
    return all.subarray(end, (end += values.length));
  });
  // Sorting is several times quicker than a Map of a million numbers, but cannot place NaN.
  for (let at = 0; at < all.length; at++) if (Number.isNaN(all[at])) all[at] = Infinity;
  const order = sortedPositions(all);
  let codeCount = 0;
  for (let at = 0, previous = NaN; at < order.length; at++) {
    const value = all[order[at]];
    if (value !== previous) codeCount++;
    all[order[at]] = value === Infinity ? NaN : codeCount - 1;
    previous = value;
  }
  return files.map(({ textAt }, at) => ({ codes: parts[at], codeCount, textAt }));
}

export function checkTextKeyCount(count: number): void {
  checkDistinctCount(count, "keys of text to match", "Match on a column of whole numbers, or join a part of the rows.");
}

/** Marks each code that a row has. */
export function codesUsed({ codes, codeCount }: Key): Uint8Array {
  const isUsed = new Uint8Array(codeCount);
  for (const code of codes) if (code >= 0) isUsed[code] = 1;
  return isUsed;
}

/** Codes for keys that are labels. A row with no label has no key, unless that `isAKey` too. */
export function labelKeys(files: Omit<ColumnValues, "name">[], noLabel: "isAKey" | "isNoKey"): Key[] {
  const { levels: known, codeOf } = labelCoder();
  const [firstLevels = []] = files.map(({ levels }) => levels);
  let firstCodes: Float64Array | undefined;
  const coded = files.map(({ values, levels = [] }) => {
    const codeOfLevel = tabulate(levels.length, (level) => {
      const label = levels[level];
      // Files mostly list their cases in the same order, which saves a search.
      if (firstCodes && label === firstLevels[level]) return firstCodes[level];
      checkTextKeyCount(known.length + 1);
      // Code 0 is for a row with no label.
      return 1 + codeOf(label);
    });
    firstCodes ??= codeOfLevel;
    const lacking = noLabel === "isAKey" ? 0 : NaN;
    return {
      codes: tabulate(values.length, (row) => (Number.isNaN(values[row]) ? lacking : codeOfLevel[values[row]])),
      textAt: (row: number) => levels[values[row]] ?? "",
    };
  });
  return coded.map((key) => ({ ...key, codeCount: known.length + 1 }));
}

/** Each file's two keys as one. A row that lacks either has none. */
export function pairedKeys(firsts: Key[], seconds: Key[]): Key[] {
  return numberKeys(
    firsts.map((first, file) => {
      const { codes, codeCount, textAt } = seconds[file];
      return {
        values: tabulate(codes.length, (row) => first.codes[row] * codeCount + codes[row]),
        textAt: (row) => (Number.isNaN(first.codes[row] + codes[row]) ? "" : `${first.textAt(row)}, ${textAt(row)}`),
      };
    }),
  );
}
