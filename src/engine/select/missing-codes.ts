import { positionsWhere, stretchesOf } from "../../core/data/positions";
import { boundsOf } from "../../core/metrics/extent";
import { finiteBounds } from "../../core/plots/range";

// Numbers such as −999 may stand for "missing", or be a real loss. Only a whole column can tell.

const CODES = [-999, -999.9, -999.99, -9999, -9999.9, -99999, -999999];

/** The codes that a column holds, as what they are taken for. */
export interface Codes {
  missing: number[];
  /** Lower than every other value, but kept, as nothing shows that they are not real. */
  doubtful: number[];
}

const MIN_RECURRENCES = 5;
const NONE: Codes = { missing: [], doubtful: [] };

/** Undefined, without a pass, for the many columns that cannot hold a code. */
function survey(values: Float64Array) {
  const { min, offset } = boundsOf(values);
  if ((Number.isFinite(offset) ? min : finiteBounds(values).min) > CODES[0]) return undefined;
  const found = CODES.filter((code) => values.includes(code)).map((code) => ({
    code,
    rows: positionsWhere(values.length, (row) => values[row] === code),
  }));
  if (found.length === 0) return undefined;
  const others = values.filter((value) => Number.isFinite(value) && !CODES.includes(value));
  return { found, others };
}

/** How often the commonest value other than 0 occurs. */
function mostRepeats(sorted: Float64Array): number {
  return stretchesOf(sorted, sorted.length).reduce(
    (most, { from, to }) => Math.max(most, sorted[from] ? to - from : 0),
    0,
  );
}

/**
 * In measured values, a code is missing when it lies far below the others, or recurs as no other value does. It is
 * real all the same when one of the `predictions` foresaw it.
 */
export function codesInMeasured(values: Float64Array, predictions: Float64Array[] = []): Codes {
  const surveyed = survey(values);
  if (!surveyed || surveyed.others.length === 0) return NONE;
  const sorted = surveyed.others.sort();
  const [min, median, max] = [sorted[0], sorted[sorted.length >> 1], sorted[sorted.length - 1]];
  const codes: Codes = { missing: [], doubtful: [] };
  for (const { code, rows } of surveyed.found) {
    const isPredicted = (holds: (prediction: number) => boolean) =>
      predictions.some((column) => 2 * rows.filter((row) => holds(column[row])).length > rows.length);
    const reach = Math.abs((code < min ? min : median) - code) / 2;
    if (isPredicted((prediction) => prediction !== code && Math.abs(prediction - code) < reach)) continue;
    const isFarBelow = min - code > max - min || (rows.length > 1 && min > code / 10);
    // A price is never negative, while a profit that comes near 0 may well be.
    const isOfOtherSign = min > -code && isPredicted((prediction) => prediction >= min);
    const recurs = rows.length >= MIN_RECURRENCES && rows.length > 3 * mostRepeats(sorted);
    if (isFarBelow || isOfOtherSign || recurs) codes.missing.push(code);
    else if (code < min) codes.doubtful.push(code);
  }
  return codes;
}

/** A model gives exactly −999 when it fails, unless it predicts other values thereabouts as often. */
export function codesInPredicted(values: Float64Array): Codes {
  const surveyed = survey(values);
  if (!surveyed) return NONE;
  const failures = surveyed.found.filter(({ code, rows }) => {
    const neighbours = surveyed.others.filter((value) => Math.abs(value - code) <= Math.abs(code) / 10);
    // Unrounded predictions never hit a code by chance.
    const canBeChance = Number.isInteger(code) ? neighbours.every(Number.isInteger) : true;
    return rows.length > (canBeChance ? neighbours.length : 1);
  });
  return { missing: failures.map(({ code }) => code), doubtful: [] };
}
