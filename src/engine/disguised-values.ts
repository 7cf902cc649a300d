import { spreadOf } from "../core/metrics/extent";
import { InputError } from "../core/outcome";
import { finiteBounds } from "../core/plots/range";
import { median } from "../core/statistics/quantiles";
import { quoted } from "../core/words";
import type { LoadedColumn } from "./column-store";
import type { Layout } from "./layout";

// Numbers that are not what they seem, which only a whole column can show.

const MISSING_CODES = [-999, -999.9, -999.99, -9999, -9999.9, -99999, -999999];

/**
 * Whether any value is not finite; and any code such as −999 that stands for "missing", told by lying far below
 * every real value. Every value up to `code` is such a code. It is NaN when there is none.
 */
export function findGaps(values: Float64Array): { hasGaps: boolean; code: number } {
  const { min, offset } = spreadOf(values);
  const isFinite = Number.isFinite(offset);
  if (isFinite && !MISSING_CODES.includes(min)) return { hasGaps: false, code: NaN };
  const lowest = isFinite ? min : finiteBounds(values).min;
  const code = MISSING_CODES.includes(lowest) ? highestCode(values) : NaN;
  return { hasGaps: !isFinite || !Number.isNaN(code), code };
}

function highestCode(values: Float64Array): number {
  const code = MISSING_CODES.find((candidate) => values.includes(candidate)) ?? NaN;
  const others = values.filter((value) => Number.isFinite(value) && !MISSING_CODES.includes(value));
  return others.length > 0 && others.every((value) => value > code / 10) ? code : NaN;
}

/** Whether the last row has no label but holds the sum of each scored column. A fit makes no prediction there. */
export function endsInTotals({ pairs }: { pairs: { actual: LoadedColumn; predicted: LoadedColumn }[] }): boolean {
  const isTotal = ({ values }: LoadedColumn) => {
    const last = values[values.length - 1];
    // A total is larger than its neighbours, which rules nearly every table out without a pass.
    if (values.length < 6 || !values.subarray(-1000, -1).every((value) => !(Math.abs(value) >= Math.abs(last))))
      return false;
    const sum = values.subarray(0, -1).reduce((total, value) => (Number.isFinite(value) ? total + value : total), 0);
    return Math.abs(sum - last) <= 1e-4 * Math.abs(last);
  };
  return pairs.every(
    ({ actual, predicted }) => isTotal(actual) && (isTotal(predicted) || Number.isNaN(predicted.values.at(-1))),
  );
}

/** A percent sign is dropped, so 12% must not be compared with 0.12. */
export function checkPercentScales({ pairs }: Layout): void {
  const isPercent = ({ profile }: LoadedColumn) => profile.cells.some((cell) => cell.includes("%"));
  const typicalSize = ({ profile }: LoadedColumn) => median(profile.values.filter(Number.isFinite).map(Math.abs));
  for (const { actual, predicted } of pairs) {
    if (isPercent(actual) === isPercent(predicted)) continue;
    const [percent, plain] = isPercent(actual) ? [actual, predicted] : [predicted, actual];
    if (plain.profile.kind !== "number" || typicalSize(percent) <= 20 * typicalSize(plain)) continue;
    throw new InputError(
      `${quoted(percent.profile.name)} is in percent, and ${quoted(plain.profile.name)} looks like fractions. Save both the same way.`,
    );
  }
}
