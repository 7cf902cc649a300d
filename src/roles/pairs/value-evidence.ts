import type { Profile } from "../../readers/cells/profile";

/** How one column's values stand to another's, on the preview's rows that have both. */
export interface Tracking {
  rows: number;
  /** Whether the values are about as large and no more widely spread, as even a bad model's are. */
  onScale: boolean;
  /** Whether they have the target's mean and at most its spread, as a fitted model's do. */
  isCentred: boolean;
  tracks: boolean;
  isClose: boolean;
  /** Whether they move with the target, on whatever scale. */
  correlates: boolean;
  /** Lin's concordance: 1 for equal values, and lower for a weak correlation, an offset or another scale. */
  concordance: number;
  correlation: number;
}

/** How many rows must show a pattern that a name suggests, and one that nothing else does. */
export const ROWS_TO_CONFIRM = 3;
export const ROWS_TO_PROVE = 12;

const MAX_ROWS = 300;
const DIGIT_ROWS = 40;
const TRIMMED_SHARE = 0.02;
/** Offsets and spreads are in standard deviations of the target, and the relative offset is a share of its mean. */
const ON_SCALE = { offset: 1.5, relativeOffset: 0.05, spread: 3 };
const CENTRED_OFFSET = 0.3;
const CENTRED_SPREAD = 1.2;
/** Values this many times smaller than the target's are some other quantity. */
const DWARFED = 5;
/** How far a rounded error may be from the exact one, and on what share of rows it may be further still. */
const ROUNDING = { ofError: 0.02, ofActual: 1e-3, exceptions: 0.1 };
const ROWS_BEFORE_GIVING_UP = 50;
const COUNTING = { minimumRows: 5, share: 0.95 };
const TRACKS = 0.3;
const CLOSE = 0.75;
const CORRELATES = 0.5;

const trimmedValues = new WeakMap<Profile, Float64Array>();

/** Draws the most extreme values in, so that a few wild predictions cannot hide a model. */
function trimmed(column: Profile): Float64Array {
  let values = trimmedValues.get(column);
  if (!values) {
    const step = Math.ceil(column.values.length / MAX_ROWS);
    const thinned = step > 1 ? column.values.filter((_, row) => row % step === 0) : column.values;
    const sorted = (thinned.every(Number.isFinite) ? thinned : thinned.filter(Number.isFinite)).toSorted();
    const cut = sorted.length < ROWS_TO_PROVE ? 0 : Math.ceil(TRIMMED_SHARE * sorted.length);
    const [low, high] = [sorted[cut], sorted[sorted.length - 1 - cut]];
    values = thinned.map((value) =>
      !Number.isFinite(value) ? NaN : low < high ? Math.min(high, Math.max(low, value)) : value,
    );
    trimmedValues.set(column, values);
  }
  return values;
}

/** Means and centred sums of products, over the rows that have both values. */
function moments(ys: Float64Array, ps: Float64Array) {
  let [rows, sumY, sumP, yy, pp, yp] = [0, 0, 0, 0, 0, 0];
  for (let row = 0; row < ys.length; row++) {
    if (Number.isNaN(ys[row] + ps[row])) continue;
    rows++;
    sumY += ys[row];
    sumP += ps[row];
  }
  const [meanY, meanP] = [sumY / rows, sumP / rows];
  for (let row = 0; row < ys.length; row++) {
    const dy = ys[row] - meanY;
    const dp = ps[row] - meanP;
    if (Number.isNaN(dy + dp)) continue;
    yy += dy * dy;
    pp += dp * dp;
    yp += dy * dp;
  }
  return { rows, meanY, meanP, yy, pp, yp };
}

export function tracking(actual: Profile, predicted: Profile): Tracking {
  const { rows, meanY, meanP, yy, pp, yp } = moments(trimmed(actual), trimmed(predicted));
  const [spreadY, spreadP, offset] = [Math.sqrt(yy / rows), Math.sqrt(pp / rows), Math.abs(meanP - meanY)];
  const isDwarfed =
    Math.abs(meanY) > CENTRED_OFFSET * spreadY && DWARFED * Math.hypot(meanP, spreadP) < Math.hypot(meanY, spreadY);
  const isNear = offset <= Math.max(ON_SCALE.offset * spreadY, ON_SCALE.relativeOffset * Math.abs(meanY));
  const onScale = isNear && spreadP <= ON_SCALE.spread * spreadY && !isDwarfed;
  const concordance = (2 * yp) / (yy + pp + rows * offset ** 2) || 0;
  const correlation = yp / Math.sqrt(yy * pp) || 0;
  // Few rows leave a good model's mean and spread further from the target's.
  const slack = 1 / Math.sqrt(rows);
  return {
    rows,
    onScale,
    isCentred: onScale && offset <= (CENTRED_OFFSET + slack) * spreadY && spreadP <= (CENTRED_SPREAD + slack) * spreadY,
    tracks: concordance >= TRACKS,
    isClose: concordance >= CLOSE,
    correlates: correlation >= CORRELATES,
    concordance,
    correlation,
  };
}

/** Whether a relation holds on the rows that have every value, bar a share of exceptions. Too few rows show nothing. */
function holdsOnRows(
  columns: Profile[],
  holds: (...values: number[]) => boolean,
  { minimumRows = ROWS_TO_CONFIRM, exceptions = 0 } = {},
): boolean {
  const { length } = columns[0].values;
  const step = Math.ceil(length / MAX_ROWS);
  let [rows, failures] = [0, 0];
  for (let row = 0; row < length && failures <= exceptions * Math.max(rows, ROWS_BEFORE_GIVING_UP); row += step) {
    const values = columns.map((column) => column.values[row]);
    if (!values.every(Number.isFinite)) continue;
    rows++;
    if (!holds(...values)) failures++;
  }
  return rows >= minimumRows && failures <= exceptions * rows;
}

export function isCopyOf(column: Profile, other: Profile): boolean {
  return holdsOnRows([column, other], (a, b) => a === b);
}

/** Whether the column is the error of a prediction: signed, absolute, squared or relative, and perhaps rounded. */
export function isErrorOf(column: Profile, actual: Profile, predicted: Profile): boolean {
  const matches = (value: number, y: number, p: number) => {
    const [miss, size] = [Math.abs(y - p), Math.abs(y)];
    const isNear = (error: number, whole: number) =>
      Math.abs(Math.abs(value) - error) <= ROUNDING.ofError * error + ROUNDING.ofActual * whole;
    const isShareOf = (whole: number) => size > 0 && isNear((whole * miss) / size, whole);
    return isNear(miss, size) || isNear(miss ** 2, size) || isShareOf(1) || isShareOf(100);
  };
  return holdsOnRows([column, actual, predicted], matches, { exceptions: ROUNDING.exceptions });
}

/** −1 when the column stays below a prediction, 1 when it stays above, and otherwise 0. */
export function sideOf(column: Profile, predicted: Profile, minimumRows: number): number {
  const isBelow = holdsOnRows([column, predicted], (bound, p) => bound <= p, { minimumRows });
  const isAbove = holdsOnRows([column, predicted], (bound, p) => bound >= p, { minimumRows });
  return +isAbove - +isBelow;
}

/** Whether the column stays on one side of a prediction, as the bound of its interval does. */
export function isBoundOf(column: Profile, predicted: Profile, minimumRows: number): boolean {
  return sideOf(column, predicted, minimumRows) !== 0;
}

/** Whether one column is a monotone function of the other, as a logarithm is. */
export function isTwinOf(column: Profile, other: Profile, minimumRows: number): boolean {
  const rows = [...column.values.keys()].filter((row) => Number.isFinite(column.values[row] + other.values[row]));
  rows.sort((a, b) => column.values[a] - column.values[b] || other.values[a] - other.values[b]);
  // Ties show nothing: any two targets that are mostly zero rise together.
  const steps = new Set(rows.map((row) => column.values[row])).size;
  const otherSteps = new Set(rows.map((row) => other.values[row])).size;
  return (
    Math.min(steps, otherSteps) >= minimumRows &&
    rows.every((row, at) => at === 0 || other.values[row] >= other.values[rows[at - 1]])
  );
}

/** Whole numbers that only go up: a row number, unless its name or a prediction says otherwise. */
export function countsUp({ values }: Profile): boolean {
  if (values.length < COUNTING.minimumRows || !values.every(Number.isInteger)) return false;
  const rises = values.filter((value, row) => row > 0 && value > values[row - 1]).length;
  return rises >= COUNTING.share * (values.length - 1);
}

export function meanDigits({ cells }: Profile): number {
  const filled = cells.slice(0, DIGIT_ROWS).filter((cell) => /\d/.test(cell));
  return filled.reduce((sum, cell) => sum + cell.replace(/\D|0+$/g, "").length, 0) / filled.length || 0;
}
