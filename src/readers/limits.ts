import { InputError } from "../core/report/outcome";
import { formatCount } from "../core/report/words";

export const MAX_COLUMNS = 10_000;
export const MAX_ROWS = 200_000_000;
export const MAX_ROW_BYTES = 4 << 20;
/** For input that cannot be read piecemeal from disk: gzip once unpacked, and standard input. */
export const MAX_BYTES_IN_MEMORY = 2 ** 31 - 1;
export const MAX_PARTS = 5000;
/** Checksums and all, so that a folder that is no table is not walked to its end. */
export const MAX_FOLDER_ENTRIES = 25_000;
export const MAX_MODELS = 200;
/** Different labels in a column, or keys in a join. A Map holds 2^24 entries at most. */
export const MAX_DISTINCT_LABELS = 16_000_000;

export function checkColumnCount(columns: number): void {
  if (columns <= MAX_COLUMNS) return;
  throw new InputError(
    `The table has ${formatCount(columns)} columns, and the limit is ${formatCount(MAX_COLUMNS)}. ` +
      "Keep one row for each prediction, and only the columns that you need.",
  );
}

export function checkRowCount(rows: number): void {
  if (rows <= MAX_ROWS) return;
  throw new InputError(
    `The table has more than ${formatCount(MAX_ROWS)} rows, which is the limit. Evaluate a part of it.`,
  );
}

/** `things` are what was counted. */
export function checkDistinctCount(
  count: number,
  things = "different values in a column of text",
  remedy = "Use another column, or evaluate a part of the rows.",
): void {
  if (count <= MAX_DISTINCT_LABELS) return;
  throw new InputError(
    `There are more than ${formatCount(MAX_DISTINCT_LABELS)} ${things}, which is the limit. ${remedy}`,
  );
}

export function tooLargeForMemory(): InputError {
  return new InputError(
    "The input is over 2 GB, the limit for gzip and standard input. Save it as a plain file first.",
  );
}
