import { bucketSums } from "./metrics/adder";
import { ERROR_QUANTILES } from "./metrics/error-quantile";
import type { Extent } from "./metrics/extent";
import { medianDeviation } from "./metrics/headline";
import { medianActual, Summary } from "./metrics/summary";
import { devianceSums, logSums, mainSums, medianSums } from "./metrics/sums";
import type { Observations } from "./observations";
import { residualCounts } from "./plots/histogram";
import { residualEnds } from "./plots/quantile-plot";
import { WHOLE_PLOTS } from "./plots/whole-plots";

/** What a report will ask of a summary. */
export interface Demand {
  /** Absent for a full report. */
  metrics?: string[];
  plots?: boolean;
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
const forPlots = ({ plots = false }: Demand) => plots;

/**
 * The passes over all rows that need nothing of each other, longest first. On a large table threads share them out,
 * and the summary adopts their values. One that is missing here is just made when it is first needed, as are those
 * that a diagnosis needs: it runs meanwhile.
 */
export const PASSES: Pass[] = [
  { values: [bucketSums(mainSums)], isWanted: ({ metrics }) => metrics !== undefined },
  { values: [medianActual, bucketSums(medianSums), medianDeviation], isWanted: ({ metrics }) => !metrics },
  { values: [bucketSums(logSums)], isWanted: forMetrics("rmsle") },
  {
    values: [bucketSums(devianceSums)],
    isWanted: (demand, { predicted }) => predicted.min > 0 && forMetrics("poisson_deviance", "gamma_deviance")(demand),
  },
  ...[WHOLE_PLOTS.residuals, WHOLE_PLOTS.fit, WHOLE_PLOTS.run].map((plot) => ({ values: [plot], isWanted: forPlots })),
  { values: [ERROR_QUANTILES.median], isWanted: forMetrics("medae") },
  { values: [ERROR_QUANTILES.p90], isWanted: forMetrics("p90_error") },
  ...[residualCounts, residualEnds].map((plot) => ({ values: [plot], isWanted: forPlots })),
];

export interface PassJob {
  /** An index into `PASSES`. */
  pass: number;
  data: Observations;
  options: Summary["options"];
  extent: Extent;
}

export function runPass({ pass, data, options, extent }: PassJob): unknown[] {
  const summary = new Summary(data, options, { extent });
  return PASSES[pass].values.map((value) => summary.once(value));
}
