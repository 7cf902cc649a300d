import type { Profile } from "../profile";

/** How one column's values stand to another's, on the preview's rows that have both. */
export interface Tracking {
  rows: number;
  /** Whether the values are about as large and no more widely spread, as even a bad model's are. */
  onScale: boolean;
  /** Lin's concordance: 1 for equal values, and lower for a weak correlation, an offset or another scale. */
  concordance: number;
  correlation: number;
}

const MAX_ROWS = 600;
const TRIMMED_SHARE = 0.02;

const trimmedValues = new WeakMap<Profile, Float64Array>();

/** Draws the most extreme values in, so that a few wild predictions cannot hide a model. */
function trimmed(column: Profile): Float64Array {
  let values = trimmedValues.get(column);
  if (!values) {
    const step = Math.ceil(column.values.length / MAX_ROWS);
    const thinned = column.values.filter((_, row) => row % step === 0);
    const sorted = thinned.filter(Number.isFinite).sort();
    const cut = sorted.length < 12 ? 0 : Math.ceil(TRIMMED_SHARE * sorted.length);
    const [low, high] = [sorted[cut], sorted[sorted.length - 1 - cut]];
    values = thinned.map((value) =>
      !Number.isFinite(value) ? NaN : low < high ? Math.min(high, Math.max(low, value)) : value,
    );
    trimmedValues.set(column, values);
  }
  return values;
}

export function tracking(actual: Profile, predicted: Profile): Tracking {
  const [ys, ps] = [trimmed(actual), trimmed(predicted)];
  let [rows, meanY, meanP, yy, pp, yp] = [0, 0, 0, 0, 0, 0];
  for (let row = 0; row < ys.length; row++) {
    const [dy, dp] = [ys[row] - meanY, ps[row] - meanP];
    if (Number.isNaN(dy + dp)) continue;
    rows++;
    meanY += dy / rows;
    meanP += dp / rows;
    yy += dy * (ys[row] - meanY);
    pp += dp * (ps[row] - meanP);
    yp += dy * (ps[row] - meanP);
  }
  const [spreadY, spreadP, offset] = [Math.sqrt(yy / rows), Math.sqrt(pp / rows), Math.abs(meanP - meanY)];
  const isDwarfed = Math.abs(meanY) > 0.3 * spreadY && Math.hypot(meanP, spreadP) < Math.hypot(meanY, spreadY) / 5;
  return {
    rows,
    onScale: offset <= Math.max(1.5 * spreadY, 0.05 * Math.abs(meanY)) && spreadP <= 3 * spreadY && !isDwarfed,
    concordance: (2 * yp) / (yy + pp + rows * offset ** 2) || 0,
    correlation: yp / Math.sqrt(yy * pp) || 0,
  };
}

/** The share of rows, of those where all have a value, for which `holds`. Zero when there are too few to tell. */
function shareWhere(columns: Profile[], holds: (...values: number[]) => boolean, minimumRows = 4): number {
  let [rows, count] = [0, 0];
  const step = Math.ceil(columns[0].values.length / MAX_ROWS);
  for (let row = 0; row < columns[0].values.length; row += step) {
    const values = columns.map((column) => column.values[row]);
    if (!values.every(Number.isFinite)) continue;
    rows++;
    if (holds(...values)) count++;
  }
  return rows < minimumRows ? 0 : count / rows;
}

export function isCopyOf(column: Profile, other: Profile): boolean {
  return shareWhere([column, other], (a, b) => a === b) === 1;
}

/** Whether the column is the error of a prediction: signed, absolute or squared, and perhaps rounded. */
export function isErrorOf(column: Profile, actual: Profile, predicted: Profile): boolean {
  const matches = (value: number, y: number, p: number) =>
    [Math.abs(y - p), (y - p) ** 2].some(
      (error) => Math.abs(Math.abs(value) - error) <= 0.02 * error + 1e-3 * Math.abs(y),
    );
  return shareWhere([column, actual, predicted], matches) >= 0.9;
}

/** Whether the column stays on one side of a prediction, as the bound of its interval does. */
export function isBoundOf(column: Profile, predicted: Profile): boolean {
  const below = shareWhere([column, predicted], (bound, p) => bound <= p, 12);
  const above = shareWhere([column, predicted], (bound, p) => bound >= p, 12);
  return (below === 1) !== (above === 1);
}

/** Whether one column is a monotone function of the other, as a logarithm is. */
export function isTwinOf(column: Profile, other: Profile): boolean {
  const rows = [...column.values.keys()].filter((row) => Number.isFinite(column.values[row] + other.values[row]));
  rows.sort((a, b) => column.values[a] - column.values[b] || other.values[a] - other.values[b]);
  return rows.length >= 12 && rows.every((row, at) => at === 0 || other.values[row] >= other.values[rows[at - 1]]);
}

/** Whole numbers that only go up: a row number, unless its name or a prediction says otherwise. */
export function countsUp({ values }: Profile): boolean {
  const rises = values.filter((value, row) => row > 0 && value > values[row - 1]).length;
  return values.length >= 5 && values.every(Number.isInteger) && rises >= 0.95 * (values.length - 1);
}

/** Measurements are written to a few digits, and a model's output to many. */
export function meanDigits({ cells }: Profile): number {
  const filled = cells.slice(0, 200).filter((cell) => /\d/.test(cell));
  return filled.reduce((sum, cell) => sum + cell.replace(/\D|0+$/g, "").length, 0) / filled.length || 0;
}
