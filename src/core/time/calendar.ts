import type { Stretch } from "../data/positions";
import { median } from "../statistics/quantiles";
import { tabulate } from "../statistics/vectors";
import { DURATIONS, STEP_TOLERANCE, unitOf, type TimeUnit } from "./durations";
import type { History } from "./history";
import type { Lag } from "./lag";

const GAPS_TRIED = 500;
const MIN_DAYS_FOR_WEEKENDS = 10;

/** How a history's times are spaced: each series' step, and each point's number of steps from its series' first. */
export class Calendar {
  /** For each series of the history, in the order column's units. */
  readonly steps: number[];
  /** Of the longest series. NaN when no series has two times. */
  readonly step: number;
  readonly skipsWeekends: boolean;
  /** A gap in time counts as the steps that would fill it. */
  readonly stepOf: Float64Array;
  /** Whether the times keep to their step, but for a few that are missing. */
  readonly isRegular: boolean;
  /** The widest gap that counts as one step, in steps: from the 15th to the 1st is longer than from the 1st to the 15th. */
  readonly widestStep: number;
  private readonly longest: Stretch;

  constructor(
    { times, series }: History,
    readonly isDate: boolean,
  ) {
    const stepIn = ({ from, to }: Stretch) => {
      const gaps = tabulate(Math.min(GAPS_TRIED, to - from - 1), (at) => times[from + at + 1] - times[from + at]);
      const usual =
        gaps
          .filter(Boolean)
          .sort()
          .at(Math.max(0, gaps.length - 1) >> 2) ?? NaN;
      const unit = isDate ? unitOf(usual) : undefined;
      return unit ? DURATIONS[unit] : usual;
    };
    const longest = (this.longest = series.reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a)));
    const step = (this.step = stepIn(longest));
    const keepsStep = ({ from, to }: Stretch) =>
      to - from < 3 || Math.round((times[to - 1] - times[from]) / step) === to - from - 1;
    this.steps = series.map((one) => (keepsStep(one) ? step : stepIn(one)));

    const stepOf = (this.stepOf = new Float64Array(times.length));
    let [uneven, widest] = [0, 1];
    series.forEach(({ from, to }, at) => {
      for (let point = from + 1; point < to; point++) {
        const gap = (times[point] - times[point - 1]) / this.steps[at];
        uneven += +!(Math.abs(gap - 1) <= STEP_TOLERANCE);
        stepOf[point] = stepOf[point - 1] + (gap > 1.5 ? Math.round(gap) : 1);
        if (gap > widest && gap <= 1.5) widest = gap;
      }
    });
    this.widestStep = widest;
    const days = times.subarray(longest.from, Math.min(longest.to, longest.from + GAPS_TRIED));
    this.skipsWeekends =
      this.unit === "day" &&
      days.length >= MIN_DAYS_FOR_WEEKENDS &&
      days.every((time) => new Date(time).getUTCDay() % 6);
    this.isRegular = !this.skipsWeekends && 2 * uneven <= times.length - series.length;
  }

  get unit(): TimeUnit | undefined {
    return this.isDate ? unitOf(this.step) : undefined;
  }

  /** Whether every series has the same step, unlike a daily one beside a monthly one. */
  get hasOneStep(): boolean {
    return this.steps.every((step) => step === this.step);
  }

  /** The day, the week or the year, in steps. */
  private get cycles(): number[] {
    if (!this.isDate) return [];
    const cycles: TimeUnit[] = this.step < DURATIONS.day ? ["day", "week"] : this.unit === "day" ? ["week"] : ["year"];
    return cycles.map((cycle) => Math.round(DURATIONS[cycle] / this.step)).filter((cycle) => cycle > 1);
  }

  /** The seasons that the calendar suggests, in steps. */
  get seasons(): number[] {
    if (!this.hasOneStep) return [];
    return this.skipsWeekends ? [5] : this.isRegular ? this.cycles : [];
  }

  /** A season that keeps its phase where times are missing. For a shop that closes on Sundays, 6 and 7 both mean a week. */
  lagOf(season: number): Lag {
    const { stepOf, cycles } = this;
    const { from, to } = this.longest;
    if (season === 1 || !(this.isRegular || this.skipsWeekends)) return { length: season };
    const tried = Math.max(0, Math.min(GAPS_TRIED, to - from - season));
    const span = median(tabulate(tried, (at) => stepOf[from + at + season] - stepOf[from + at]));
    const whole = [season, span].find((length) => cycles.some((cycle) => length % cycle === 0));
    return whole === undefined && !this.isRegular ? { length: season } : { length: whole ?? season, stepOf };
  }
}
