import { isShared, SHARED_LENGTH } from "../data/memory";
import { mapColumns, type Observations } from "../data/observations";
import type { Extent } from "../kernels/bounds";
import type { Metric, SummaryPass } from "../metrics/metric";
import { METRICS } from "../metrics/registry";
import { Summary } from "../metrics/summary";
import { mainSums } from "../metrics/sums";
import { PLOT_PASSES } from "../plots/whole-plots";
import { byHorizon, measureFolds } from "../segments/horizons-and-folds";

/** What will be asked of a summary. */
export interface Demand {
  metrics: Metric[];
  /** A full report also has baselines, and a diagnosis that makes the main sums while threads make the other passes. */
  isFullReport?: boolean;
  plots?: keyof typeof PLOT_PASSES;
}

function passesFor({ metrics, isFullReport, plots }: Demand): SummaryPass[] {
  const passes = [
    ...(metrics.length > 0 && !isFullReport ? [mainSums] : []),
    ...metrics.flatMap(({ needs = [], baseline }) => [...needs, ...((isFullReport && baseline?.needs) || [])]),
    ...(isFullReport ? [byHorizon, measureFolds] : []),
    ...(plots ? PLOT_PASSES[plots] : []),
  ];
  return [...new Set(passes.flatMap((pass) => (pass.after ? [pass.after, pass] : pass)))];
}

/** Every thread has the same list, so a job can name a pass by its place. */
export const PASSES: SummaryPass[] = [mainSums, ...passesFor({ metrics: METRICS, isFullReport: true, plots: "all" })];

export interface PassJob {
  /** Places in `PASSES`. */
  passes: number[];
  data: Observations;
  options: Summary["options"];
  extent: Extent;
}

/** The passes that one thread makes over the same rows may need the same sums. */
const summaries = new WeakMap<Observations, Summary>();

/**
 * The passes that are worth sharing out, longest first: none for a small table, or one that is not in shared memory.
 * Those that are made on this thread build on the summary itself.
 */
export function passJobs(summary: Summary, demand: Demand): PassJob[] {
  const { options, extent } = summary;
  const unshared: Float64Array[] = [];
  const data = mapColumns({ ...summary.data, rows: undefined }, (values) => {
    if (!isShared(values)) unshared.push(values);
    return values;
  });
  if (summary.rows < SHARED_LENGTH || unshared.length > 0) return [];
  summaries.set(data, summary);
  const wanted = passesFor(demand).filter((pass) => pass.isPossible?.(summary) ?? true);
  const cost = (passes: SummaryPass[]) => passes.reduce((total, pass) => total + pass.cost, 0);
  return wanted
    .filter(({ after }) => !after)
    .map((first) => [first, ...wanted.filter(({ after }) => after === first)])
    .sort((a, b) => cost(b) - cost(a))
    .map((passes) => ({ passes: passes.map((pass) => PASSES.indexOf(pass)), data, options, extent }));
}

export function runPasses({ passes, data, options, extent }: PassJob): unknown[] {
  const summary = summaries.get(data) ?? new Summary(data, options, { extent });
  summaries.set(data, summary);
  return passes.map((place) => summary.once(PASSES[place]));
}
