import { bucketSums } from "../metrics/adder";
import { ERROR_QUANTILES } from "../metrics/error-quantile";
import type { Extent } from "../metrics/extent";
import { medianDeviation } from "../metrics/headline";
import { medianActual, Summary } from "../metrics/summary";
import { devianceSums, logSums, mainSums, medianSums } from "../metrics/sums";
import { isShared, SHARED_LENGTH, type Observations } from "../data/observations";
import { residualCounts } from "../plots/histogram";
import { residualEnds } from "../plots/quantile-plot";
import { wholeTimeline } from "../plots/timeline";
import { WHOLE_PLOTS } from "../plots/whole-plots";

/** What a report will ask of a summary. */
export interface Demand {
  /** Absent for a full report. */
  metrics?: string[];
  plots?: "overview" | "all";
}

interface Pass {
  /** Each is a key of `Summary.once`, and gives plain data. */
  values: ((summary: Summary) => unknown)[];
  isWanted(demand: Demand, extent: Extent): boolean;
}

const forMetrics =
  (...ids: string[]) =>
  ({ metrics = ids }: Demand) =>
    metrics.some((id) => ids.includes(id));
const forOverview = ({ plots }: Demand) => plots !== undefined;
const forAllPlots = ({ plots }: Demand) => plots === "all";

/**
 * The passes over all rows that need nothing of each other, longest first. On a large table threads share them out,
 * and the summary adopts their values. One that is missing here is just made when it is first needed, as are those
 * that a diagnosis needs: it runs meanwhile.
 */
export const PASSES: Pass[] = [
  { values: [bucketSums(mainSums)], isWanted: ({ metrics = [] }) => metrics.length > 0 },
  { values: [medianActual, bucketSums(medianSums), medianDeviation], isWanted: ({ metrics }) => !metrics },
  { values: [bucketSums(logSums)], isWanted: forMetrics("rmsle") },
  {
    values: [bucketSums(devianceSums)],
    isWanted: (demand, { predicted }) => predicted.min > 0 && forMetrics("poisson_deviance", "gamma_deviance")(demand),
  },
  ...[WHOLE_PLOTS.residuals, WHOLE_PLOTS.fit, WHOLE_PLOTS.run].map((plot) => ({
    values: [plot],
    isWanted: forOverview,
  })),
  { values: [ERROR_QUANTILES.median], isWanted: forMetrics("medae") },
  { values: [ERROR_QUANTILES.p90], isWanted: forMetrics("p90_error") },
  { values: [ERROR_QUANTILES.p99], isWanted: forMetrics("p99_error") },
  { values: [residualEnds], isWanted: forAllPlots },
  { values: [residualCounts], isWanted: forOverview },
  { values: [wholeTimeline], isWanted: forAllPlots },
];

export interface PassJob {
  /** An index into `PASSES`. */
  pass: number;
  data: Observations;
  options: Summary["options"];
  extent: Extent;
}

/** The passes that one thread makes over the same rows may need the same sums. */
const summaries = new WeakMap<Observations, Summary>();

/**
 * The passes that are worth sharing out: none for a small table, or one that is not in shared memory. Those that are
 * made on this thread build on the summary itself.
 */
export function passJobs(summary: Summary, demand: Demand): PassJob[] {
  const { options, extent } = summary;
  const { actual, predicted, weight, order, series } = summary.data;
  const data = { actual, predicted, weight, order, series };
  if (summary.rows < SHARED_LENGTH || Object.values(data).some((values) => values && !isShared(values))) return [];
  summaries.set(data, summary);
  return [...PASSES.keys()]
    .filter((pass) => PASSES[pass].isWanted(demand, extent))
    .map((pass) => ({ pass, data, options, extent }));
}

export function runPass({ pass, data, options, extent }: PassJob): unknown[] {
  const summary = summaries.get(data) ?? new Summary(data, options, { extent });
  summaries.set(data, summary);
  return PASSES[pass].values.map((value) => summary.once(value));
}
