import type { Dependence } from "../data/dependence";
import { gather, positionsWhere } from "../data/positions";
import { quantiles } from "../statistics/quantiles";
import { rankShares } from "../statistics/ranks";
import { testMean } from "../statistics/tests";
import { absolute, centred, clipped, mean, times } from "../statistics/vectors";

/** How the size of residuals changes along a prediction or time. */
export interface SpreadTrend {
  p: number;
  /** The mean size in the top third over that in the bottom third. */
  ratio: number;
  bottom: Uint32Array;
  top: Uint32Array;
}

export interface SpreadFit {
  byLevel?: SpreadTrend;
  byTime?: SpreadTrend;
  /** The residuals, divided by the spread that these trends give them, and the ranks of their sizes. */
  residuals: Float64Array;
  sizeRanks: Float64Array;
}

/** A trend with this much evidence is taken out, even if it is too slight to report. */
const WORTH_REMOVING = 0.02;
const MAX_BINS = 20;
const ROWS_IN_BIN = 40;

/** A rank correlation, which neither skew nor heavy tails can fake. */
function trendAlong(
  ranks: Float64Array,
  residuals: Float64Array,
  sizeRanks: Float64Array,
  dependence?: Dependence,
): SpreadTrend | undefined {
  const [low, high] = [1 / 3, 2 / 3].map((share) => quantiles({ of: ranks }, [share])[0]);
  const top = positionsWhere(ranks.length, (i) => ranks[i] >= high && (ranks[i] > low || low > 0.5));
  const bottom = positionsWhere(ranks.length, (i) => ranks[i] <= low && (ranks[i] < high || low <= 0.5));
  if (Math.min(top.length, bottom.length) < 5) return undefined;
  const [bottomSize, topSize] = [bottom, top].map((third) => mean(absolute(gather(residuals, third))));
  const { p } = testMean(times(centred(ranks), centred(sizeRanks)), dependence);
  return { p, ratio: topSize / bottomSize || 1, bottom, top };
}

/** Divides by the mean size in each bin of ranks, joined up by straight lines. */
export function flattened(residuals: Float64Array, ranks: Float64Array): Float64Array {
  const bins = Math.max(3, Math.min(MAX_BINS, Math.floor(ranks.length / ROWS_IN_BIN)));
  const [totals, counts] = [new Float64Array(bins), new Float64Array(bins)];
  for (let i = 0; i < ranks.length; i++) {
    totals[Math.floor(ranks[i] * bins)] += Math.abs(residuals[i]);
    counts[Math.floor(ranks[i] * bins)]++;
  }
  const floor = mean(absolute(residuals)) / 1000;
  const spreads = totals.map((total, bin) => Math.max(floor, total / counts[bin]));
  const result = new Float64Array(ranks.length);
  for (let i = 0; i < ranks.length; i++) {
    const bin = Math.floor(ranks[i] * bins);
    const fromMiddle = ranks[i] * bins - bin - 0.5;
    const neighbour = spreads[bin + Math.sign(fromMiddle)] || spreads[bin];
    result[i] = residuals[i] / (spreads[bin] + Math.abs(fromMiddle) * (neighbour - spreads[bin]));
  }
  return result;
}

export function fitSpread(
  start: Float64Array,
  levelRanks: Float64Array,
  time: Float64Array | undefined,
  dependence?: Dependence,
): SpreadFit {
  const fit: SpreadFit = { residuals: start, sizeRanks: rankShares(absolute(start)) };
  const trend = (ranks?: Float64Array) => ranks && trendAlong(ranks, fit.residuals, fit.sizeRanks, dependence);
  const first = { byLevel: trend(levelRanks), byTime: trend(time) };
  // Where predictions trend, both look alike. The clearer is taken as the cause, and the other tested on what is left.
  const timeLeads = (first.byTime?.p ?? 1) < (first.byLevel?.p ?? 1) / 100;
  for (const key of timeLeads ? (["byTime", "byLevel"] as const) : (["byLevel", "byTime"] as const)) {
    const ranks = key === "byTime" ? time : levelRanks;
    const found = (fit[key] = fit.residuals === start ? first[key] : trend(ranks));
    if (!ranks || !found || found.p > WORTH_REMOVING) continue;
    fit.residuals = flattened(fit.residuals, ranks);
    fit.sizeRanks = rankShares(absolute(fit.residuals));
  }
  return fit;
}

/** Centred, and clipped at four mean absolute residuals, so that a few rows cannot decide a test. */
export function winsorized(residuals: Float64Array): Float64Array {
  const reach = 4 * mean(absolute(residuals));
  return centred(clipped(residuals, -reach, reach));
}
