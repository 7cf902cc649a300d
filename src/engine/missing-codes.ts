import { spreadOf } from "../core/metrics/extent";
import { positionsWhere } from "../core/observations";
import { finiteBounds } from "../core/plots/range";

// Numbers such as −999 may stand for "missing", or be a real loss. Only a whole column can tell.

const CODES = [-999, -999.9, -999.99, -9999, -9999.9, -99999, -999999];

/** The codes that a column holds, as what they are taken for. */
export interface Codes {
  missing: number[];
  /** Lower than every other value, but kept, as nothing shows that they are not real. */
  doubtful: number[];
}

const NONE: Codes = { missing: [], doubtful: [] };

/** Undefined, without a pass, for the many columns that cannot hold a code. */
function survey(values: Float64Array) {
  const { min, offset } = spreadOf(values);
  if ((Number.isFinite(offset) ? min : finiteBounds(values).min) > CODES[0]) return undefined;
  const found = CODES.filter((code) => values.includes(code)).map((code) => ({
    code,
    rows: positionsWhere(values.length, (row) => values[row] === code),
  }));
  if (found.length === 0) return undefined;
  const others = values.filter((value) => Number.isFinite(value) && !CODES.includes(value));
  return { found, others };
}

/**
 * In measured values, a code is missing when it lies further below the others than they spread, or recurs far
 * below them. It is real all the same when one of the `predictions` foresaw it.
 */
export function codesInMeasured(values: Float64Array, predictions: Float64Array[] = []): Codes {
  const surveyed = survey(values);
  if (!surveyed || surveyed.others.length === 0) return NONE;
  const { min, max } = finiteBounds(surveyed.others);
  const lowest = surveyed.found.filter(({ code, rows }) => {
    const isNear = (prediction: number) => prediction !== code && Math.abs(prediction - code) < (min - code) / 2;
    const isForeseen = (column: Float64Array) => 2 * rows.filter((row) => isNear(column[row])).length > rows.length;
    return code < min && !predictions.some(isForeseen);
  });
  const missing = lowest.filter(({ code, rows }) => min - code > max - min || (rows.length > 1 && min > code / 10));
  return {
    missing: missing.map(({ code }) => code),
    doubtful: lowest.filter((entry) => !missing.includes(entry)).map(({ code }) => code),
  };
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
