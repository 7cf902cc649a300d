import { InputError } from "../../core/report/outcome";
import { formatCount } from "../../core/report/words";

/** Of HTML tags, JSON values and brackets in code. It bounds every recursion in this folder. */
export const MAX_DEPTH = 100;
export const MAX_OUTPUT_CHARACTERS = 100_000_000;
export const MAX_CODE_CHARACTERS = 1_000_000;
export const MAX_HTML_TAGS = 2_000_000;
/** A merged cell is repeated and a missing one is filled in, so a short output can stand for a vast table. */
const MAX_EXPANSION = 10;

export const tooDeep = (what: string) =>
  new InputError(`${what} is nested more than ${MAX_DEPTH} levels deep, which is the limit.`);

export function checkCount(what: string, count: number, limit: number, unit: string): void {
  if (count > limit) throw new InputError(`${what} has more than ${formatCount(limit)} ${unit}, which is the limit.`);
}

/** Is told the size of each part of a table, in cells and characters, before that part is built. */
export type SizeCheck = (size: number) => void;

/** One check for all the tables in `output`. */
export function sizeCheckFor(output: string): SizeCheck {
  let left = MAX_EXPANSION * output.length;
  return (size) => {
    if ((left -= size) >= 0) return;
    throw new InputError(
      `Merged or missing cells make a table over ${MAX_EXPANSION} times the size of its output, which is the limit.`,
    );
  };
}
