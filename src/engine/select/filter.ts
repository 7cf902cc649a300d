import type { Condition } from "../../core/choices/choices";
import { InputError } from "../../core/report/outcome";
import { quoted } from "../../core/report/words";
import { asWritten, FLOAT32 } from "../../readers/cells/narrow-floats";
import { readNumber } from "../../readers/cells/numbers";
import type { Profile } from "../../readers/cells/profile";
import { asItIs, asLabels, type LoadedColumn, type Wanted } from "../columns/wanted";

export type RowTest = (row: number) => boolean;

/** One value is looked for in a column's text, since a number keeps neither leading zeros nor the digits of a long id. */
export function wantedFor(condition: Condition, profile: Profile): Wanted {
  if (!("level" in condition)) return asItIs(profile);
  return profile.kind === "number" ? { profile, format: { kind: "label", isKey: true } } : asLabels(profile);
}

/** `column` is read as `wantedFor` says. */
export function rowTest(condition: Condition, { name, values, levels, profile }: LoadedColumn): RowTest {
  if ("level" in condition) {
    const label = condition.level.trim().normalize();
    const isMatch = profile.kind === "number" ? numbersMatching(label, levels ?? [], profile) : undefined;
    const matches = isMatch ?? (levels ?? []).map((level) => level === label);
    return (row) => matches[values[row]] ?? label === "";
  }
  if (levels)
    throw new InputError(`${quoted(name)} does not hold numbers, so it has no ranges. Filter on one of its labels.`);
  const { above = -Infinity, atMost = Number.MAX_VALUE } = condition;
  const [singleAbove, singleAtMost] = [inSinglePrecision(above), inSinglePrecision(atMost)];
  return (row) => {
    const value = values[row];
    return value > above && value !== singleAbove && (value <= atMost || value === singleAtMost);
  };
}

/** What a float32 column holds for a number: 0.2 is 0.20000000298 there. */
function inSinglePrecision(number: number): number {
  const single = Math.fround(number);
  return Math.abs(number) < 2 ** 24 && asWritten(single, FLOAT32) === number ? single : number;
}

const WHOLE = /^(-?)(0*)(\d+)(\.0*)?$/;

/** Which levels are the same number as `label`. Where the column has both 01234 and 1234, they are two codes. */
function numbersMatching(label: string, levels: string[], { decimal }: Profile): boolean[] {
  const valueOf = (level: string) => readNumber(level)[decimal];
  if (label === "") return levels.map((level) => !Number.isFinite(valueOf(level)));
  const wanted = Number.isFinite(Number(label)) ? Number(label) : valueOf(label);
  const [, , zeros, digits] = WHOLE.exec(label) ?? [];
  const single = inSinglePrecision(wanted);
  const same = levels.map((level) => {
    if (level === label && !Number.isFinite(Number(label))) return true;
    const value = valueOf(level);
    if (!Number.isFinite(value)) return false;
    if (value !== wanted)
      return value === single || (Math.fround(value) === wanted && inSinglePrecision(value) === wanted);
    return Number.isSafeInteger(value) || (WHOLE.exec(level)?.[3] ?? digits) === digits;
  });
  const spelledAlike = same.map((isSame, at) => isSame && WHOLE.exec(levels[at])?.[2] === zeros);
  const hasCodes = same.some((isSame, at) => isSame && WHOLE.exec(levels[at])?.[2]);
  return digits && hasCodes && spelledAlike.includes(true) ? spelledAlike : same;
}
