import type { Observations } from "../data/observations";
import { gather, stretchesOf, type Stretch } from "../data/positions";
import { areDifferent } from "../statistics/vectors";

/** The rows of a table that have an actual value, by series and then in time order. */
export type KnownRows = Omit<Observations, "predicted">;

/** A few clashes, as when the clocks go back, are taken for steps in the file's order. */
const MAX_CLASHING_SHARE = 0.01;

/** Each series' one actual value at each of its times, however many rows forecast it. A point is one such value. */
export class History {
  readonly values: Float64Array;
  /** Without an order column, each row is a time of its own. */
  readonly times: Float64Array;
  /** For each of the known rows. */
  readonly pointOf: Uint32Array;
  /** Each series' points, and its code. */
  readonly series: (Stretch & { code: number })[] = [];
  /** Why the rows form no series, if they do not. */
  readonly flaw: string | undefined;

  constructor(readonly rows: KnownRows) {
    const { actual, order, series } = rows;
    const [values, times] = [new Float64Array(actual.length), new Float64Array(actual.length)];
    const pointOf = (this.pointOf = new Uint32Array(actual.length));
    let [count, clashes] = [0, 0];
    for (const { from, to } of stretchesOf(series, actual.length)) {
      const first = count;
      for (let i = from; i < to; i++) {
        const time = order ? order[i] : i;
        const isSameTime = i > from && time === times[count - 1];
        if (!isSameTime || areDifferent(actual[i], values[count - 1])) {
          clashes += +isSameTime;
          values[count] = actual[i];
          times[count++] = time;
        }
        pointOf[i] = count - 1;
      }
      this.series.push({ from: first, to: count, code: series?.[from] ?? 0 });
    }
    [this.values, this.times] = [values.subarray(0, count), times.subarray(0, count)];
    this.flaw =
      clashes > MAX_CLASHING_SHARE * count
        ? "rows of one time have different actual values, and so form no series"
        : flawIn(rows);
  }

  /** For each row, the value at the time before. */
  previousValues(): Float64Array {
    const before = new Float64Array(this.values.length);
    before.set(this.values.subarray(0, -1), 1);
    for (const { from } of this.series) before[from] = NaN;
    return gather(before, this.pointOf);
  }
}

function flawIn({ order, series, group, cutoff, horizon }: KnownRows): string | undefined {
  if (!order && (cutoff || horizon)) return "no column gives the time that each forecast is for";
  const isMixed = order && group && !series && 2 * stretchesOf(group, group.length).length > group.length;
  return isMixed ? "neighbours in time are of different groups, and so form no series" : undefined;
}
