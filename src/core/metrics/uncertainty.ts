import type { Range } from "../report/queries";
import { blockInflation } from "../statistics/autocorrelation";
import { centred, dot, kurtosis, tabulate } from "../statistics/vectors";
import type { Summary } from "./summary";

export interface Uncertainty {
  standardError: number;
  df: number;
}

/** The multiple of a standard error that gives 95%, when that error is well known. */
export const NORMAL_95 = 1.959964;
const MIN_BUCKETS = 5;
/** Groups and windows are few more often than rows are, and a wide interval says more than none. */
const MIN_UNITS = 3;
const MIN_DF = 3;

/** The jackknife: how much a statistic deviations when each bucket in turn is left out. */
export function uncertaintyOf(summary: Summary, statistic: (summary: Summary) => number): Uncertainty | undefined {
  const { count, areInOrder } = summary.buckets;
  if (count < (summary.dependence?.units() && summary.rows >= MIN_BUCKETS ? MIN_UNITS : MIN_BUCKETS)) return undefined;
  const { replicates } = summary;
  const deviations = centred(tabulate(count, (bucket) => statistic(replicates[bucket])));
  // Errors may be autocorrelated beyond a block.
  const inflation = areInOrder ? blockInflation(deviations) : 1;
  const standardError = Math.sqrt(((count - 1) / count) * dot(deviations, deviations) * inflation);
  if (!(standardError > 0 && standardError < Infinity)) return undefined;
  // When a few buckets make most of the variance, it is known less well (Satterthwaite).
  const shape = kurtosis(deviations.map((deviation) => deviation / standardError));
  return { standardError, df: Math.min(count - 1, Math.max(MIN_DF, (2 * count) / Math.max(1, shape - 1))) };
}

/** An interval of about ± `margin`, made on a log or logit scale where the statistic has bounds, so that it stays within them. */
export function intervalAround(value: number, margin: number, [low, high]: Range): Range | undefined {
  if (!(value > low && value < high)) return undefined;
  const ends = [-margin, margin].map((move) => {
    if (low === -Infinity)
      return high === Infinity ? value + move : high - (high - value) * Math.exp(-move / (high - value));
    if (high === Infinity) return low + (value - low) * Math.exp(move / (value - low));
    const odds = ((high - value) / (value - low)) * Math.exp((-move * (high - low)) / (value - low) / (high - value));
    return low + (high - low) / (1 + odds);
  });
  return ends.every(Number.isFinite) ? (ends as Range) : undefined;
}

/** How many independent rows of equal weight would tell as much about the size of errors. */
export function effectiveRows(summary: Summary): number {
  if (!summary.dependence && !summary.data.weight) return summary.rows;
  const { rows, sums, weight } = summary;
  const found = uncertaintyOf(summary, (part) => part.mae);
  const variance = sums.squaredError / weight - summary.mae ** 2;
  return found && variance > 0 ? Math.min(rows, variance / found.standardError ** 2) : rows;
}
