import { cellText, type Cells } from "../tables/frame-table";
import { readNumber } from "../cells/numbers";

/** A column as an output shows it, and as the kernel has it. */
export interface Twins {
  shown: Cells;
  live: Cells;
}

/** Whether this row of the kernel's frame could be the one shown. */
export type RowTest = (row: number) => boolean;

/** A number with its sign and currency, the digits of it, and whatever unit follows. */
const FORMATTED = /^[^\d(−-]*?([(−-]?)[^\d(−-]*?([−-]?)(\.?\d(?:[\d.,\s'’]*\d)?)(?:e([-+]?\d+))?\s*(\D*)$/i;
const SCALES: [RegExp, number][] = [
  [/^%/, 0.01],
  [/^k/i, 1e3],
  [/^m/i, 1e6],
  [/^[bg]/i, 1e9],
];
const LONGEST_NUMBER = 400;

/** A test for each cell of a shown row that holds a number, or should. Names and dates are shown in too many ways. */
export function cellTests(columns: Twins[], shownRow: number): RowTest[] {
  return columns.flatMap(({ shown, live }): RowTest | [] => {
    const text = cellText(shown, shownRow);
    const isShownAs = roundsTo(text);
    if (live instanceof Float64Array)
      return /\d/.test(text) ? (row) => isShownAs(live[row]) : (row) => !Number.isFinite(live[row]);
    if (!Number.isFinite(readNumber(text)["."])) return [];
    return (row) => live.at(row) === text || isShownAs(readNumber(cellText(live, row))["."]);
  });
}

/** Whether a format could have made this text of a value. Text that cannot be read is no value's. */
function roundsTo(text: string): (value: number) => boolean {
  const parts = text.length <= LONGEST_NUMBER && FORMATTED.exec(text);
  if (!parts) return () => false;
  const [, before, after, digits, exponent = "0", unit] = parts;
  const sign = before || after || unit.startsWith("-") ? -1 : 1;
  // The unit may be a mere label, as in `{:.1f}%` or `12 m`.
  const scales = [1, ...SCALES.flatMap(([pattern, scale]) => (pattern.test(unit) ? scale : []))];
  const ranges = [".", ","].flatMap((mark) => {
    const [whole, fraction = "", extra] = digits.split(mark);
    if (extra !== undefined || /[.,]/.test(fraction) || /[.,](?!\d\d)|[.,]\d\d$/.test(whole)) return [];
    const decimals = fraction.replace(/\D/g, "");
    const middle = sign * Number(`0${whole.replace(/\D/g, "")}.${decimals}e${exponent}`);
    // pandas pads what `round` has shortened with zeros, and shows a float32 with more digits than it has.
    const reach = 10 ** (Number(exponent) - decimals.replace(/0+$/, "").length) / 2 + 1e-6 * Math.abs(middle);
    return scales.map((scale) => ({ middle: scale * middle, reach: scale * reach }));
  });
  return (value) => ranges.some(({ middle, reach }) => Math.abs(value - middle) <= reach);
}
