import { InputError } from "../../core/report/outcome";

/** Decoders throw whatever they trip over, and all of it is the file's doing. */
export function explainingDamage<Result>(decode: () => Result): Result {
  try {
    return decode();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `The Parquet file is damaged, or written in a way that is not supported (${(error as Error).message}). ` +
        "Write it again, or save the table as CSV.",
    );
  }
}

export function wrongLength(): Error {
  return new Error("a column does not have as many rows as the footer says");
}

export function checkUnpackedSize(found: number, stated: number): void {
  if (found !== stated) throw new Error("a page does not unpack to the size that its header says");
}
