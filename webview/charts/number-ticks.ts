import type { Range } from "../../src/core/report/queries";

/** A longer label takes too much of a small plot. */
const LONGEST_LABEL = 7;
/** A double has no more. */
const DIGITS = 15;

const formatIn = (notation: Intl.NumberFormatOptions["notation"]) =>
  new Intl.NumberFormat("en-US", { notation, maximumSignificantDigits: DIGITS, signDisplay: "negative" });
const [PLAIN, COMPACT, SCIENTIFIC] = (["standard", "compact", "scientific"] as const).map(formatIn);

/** The same for a whole axis, whose ends are `size` from zero at most. */
function written(value: number, size: number, plainBelow = 1e6): string {
  if (value === 0) return "0";
  if (size < 1e-3 || size >= 1e15) return SCIENTIFIC.format(value).replace("E", "e");
  return (size < plainBelow ? PLAIN : COMPACT).format(value);
}

const roundedTo = (power: number, value: number) => Number(`${Math.round(value / 10 ** power)}e${power}`);
const sizeOf = (range: Range) => Math.max(...range.map(Math.abs));
/** The power of ten of the digit in which neighbouring ticks differ, or of the one after. */
const tickPower = ([low, high]: Range) => Math.floor(Math.log10((high - low) / 8));

/** What to take off an axis's labels, when its values are too alike for short labels to tell them apart. */
export function axisOffset(range: Range): number {
  const [low, high] = range;
  const power = tickPower(range);
  if (!Number.isFinite(power)) return 0;
  const labels = [0, 1].map((step) => tickLabel(roundedTo(power, high) - step * 10 ** power, range));
  const isNeeded = sizeOf(range) > 20 * (high - low) && labels.some(({ length }) => length > LONGEST_LABEL);
  return isNeeded ? roundedTo(power + 2, (low + high) / 2) : 0;
}

export function tickLabel(value: number, [low, high]: Range, offset = 0): string {
  // Rounding drops the noise of the subtraction.
  return written(roundedTo(tickPower([low, high]) - 1, value - offset), sizeOf([low - offset, high - offset]));
}

/** Goes under the title of an axis that has an offset. */
export function describeOffset(offset: number): string {
  const size = Math.abs(offset);
  return `(${offset > 0 ? "add" : "subtract"} ${written(size, size, Infinity)})`;
}
