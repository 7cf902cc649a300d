import { posix } from "node:path";
import { InputError } from "../../core/report/outcome";
import { formatCount, listed, quoted } from "../../core/report/words";
import { TABLE_EXTENSIONS } from "../formats";
import { isNamedAsPart, mayBePart, shapeOf } from "./names";

// What the names alone show of parts that are missing, or there twice. Gaps in plain numbers do not: Spark leaves them.

const SHARD = /^(.*?)(\d+)[-_]of[-_](\d+)(?!.*\/)/is;
const BEING_WRITTEN = /(\.(crdownload|download|partial|tmp|temp|incomplete|inprogress|_COPYING_)|_\.gstmp)$/i;
const OTHERWISE_PACKED = /\.(bz2|zst|xz|lz4|snappy|deflate|zip)$/i;
/** Extensions, and what a file manager adds to a copy. */
const NAME_ENDING = new RegExp(
  String.raw`( \(\d+\)| (- )?copy( \d+)?)?(\.(snappy|zstd|gz|${TABLE_EXTENSIONS.join("|")}))*$`,
  "i",
);
const SHOWN = 4;

export function namesOf(files: string[], count = files.length): string {
  return listed(files.map(quoted), SHOWN, count);
}

export function missingParts(which: string, evidence: string): InputError {
  return new InputError(
    `The table is incomplete: ${evidence}, and the folder lacks ${which}. ` +
      "Wait until it is fully written, or copy it again.",
  );
}

/** `files` are the parts in natural order, with the empty ones. */
export function checkNames(files: string[], strangers: string[]): void {
  checkNoneUnread(files, strangers);
  checkNoneTwice(files);
  const sets = new Map<string, { total: string; numbers: Set<number>; width: number }>();
  for (const file of files) {
    const [, start, number, total] = SHARD.exec(file) ?? [];
    if (!total || Number(number) > Number(total)) continue;
    const set = sets.get(start) ?? { total, numbers: new Set(), width: number.length };
    if (Number(set.total) !== Number(total)) {
      throw new InputError(
        `The folder has the parts of two writes, ${quoted(`${start}…-of-${set.total}`)} and ` +
          `${quoted(`${start}…-of-${total}`)}. Remove the older ones.`,
      );
    }
    sets.set(start, set);
    set.numbers.add(Number(number));
  }
  for (const [start, { total, numbers, width }] of sets)
    checkShards(Number(total), numbers, (number) => `${start}${String(number).padStart(width, "0")}-of-${total}`);
}

function checkShards(total: number, numbers: Set<number>, nameOf: (number: number) => string): void {
  const [hasZero, hasTotal] = [numbers.has(0), numbers.has(total)];
  const count = total + Number(hasZero && hasTotal) - numbers.size;
  if (count === 0) return;
  const missing = [];
  for (let number = 1; number < total && missing.length <= SHOWN; number++)
    if (!numbers.has(number)) missing.push(quoted(nameOf(number)));
  // With neither end present, nothing tells whether the count starts from 0 or from 1.
  if (!hasZero && !hasTotal) missing.push(`either ${quoted(nameOf(0))} or ${quoted(nameOf(total))}`);
  throw missingParts(listed(missing, SHOWN, count), `its names say that it has ${formatCount(total)} parts`);
}

/** A file that would be a part, but for its last extension. */
function checkNoneUnread(files: string[], strangers: string[]): void {
  const [stems, shape] = [new Set(files.map(stemOf)), shapeOf(posix.basename(files[0]))];
  const unread = (ending: RegExp) =>
    strangers.filter((stranger) => {
      const file = stranger.replace(ending, "");
      const name = posix.basename(file);
      const isAlike = shapeOf(name) === shape && (isNamedAsPart(name) || mayBePart(name));
      return file !== stranger && isAlike && !stems.has(stemOf(file));
    });
  const [partial, packed] = [unread(BEING_WRITTEN), unread(OTHERWISE_PACKED)];
  if (partial.length > 0) throw unfinished(`it has ${namesOf(partial)}`);
  if (packed.length > 0)
    throw new InputError(`Of compressed parts, only gzip can be read. Unpack ${namesOf(packed)}, and try again.`);
}

function checkNoneTwice(files: string[]): void {
  const seen = new Map<string, string>();
  for (const file of files) {
    const twin = seen.get(stemOf(file));
    // A browser numbers downloads of the same name, which may well be different parts.
    if (twin && (isNamedAsPart(posix.basename(file)) || file === `${twin}.gz`))
      throw new InputError(`The folder has the same part twice, as ${namesOf([twin, file])}. Remove one of them.`);
    seen.set(stemOf(file), file);
  }
}

function stemOf(file: string): string {
  return file.replace(NAME_ENDING, "");
}

export function unfinished(evidence: string): InputError {
  return new InputError(
    `The folder is not fully written: ${evidence}. Wait until the job or the copy ends, or run it again.`,
  );
}
