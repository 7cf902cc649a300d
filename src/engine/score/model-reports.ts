import { diagnoseModel, MODEL_VALUES, type ModelJob } from "../../core/assessment/assess-model";
import type { Demand } from "../../core/assessment/passes";
import { SHARED_LENGTH, sharedCopier } from "../../core/data/memory";
import { mapColumns, type Observations } from "../../core/data/observations";
import type { Diagnosis } from "../../core/findings/diagnose";
import type { Metric } from "../../core/metrics/metric";
import { METRICS } from "../../core/metrics/registry";
import type { ModelReport } from "../../core/report/report";
import type { Pool } from "../../threads/pool";
import type { Layout } from "../columns/layout";
import { ASSESS_MODEL } from "../jobs";
import type { FeatureReader } from "./feature-reader";
import { beyondMetrics, horizonsAndFolds, measuredModel, trainingOf, type ScoredModel } from "./scored-model";
import { sharePasses } from "./shared-passes";

interface Work {
  models: ScoredModel[];
  layout: Layout;
  pool: Pool;
  /** A full report has a reader, and any other only these metrics. */
  reader?: FeatureReader;
  onlyMetrics?: Metric[];
  expectsPlots?: boolean;
  onProgress: (fraction: number) => void;
}

/** With fewer rows in all, a helper would take longer to start than the models take. */
const ROWS_WORTH_A_HELPER = 150_000;
/** Bounds the copies that are held at once. */
const MODELS_IN_BATCH = 32;

/** Each model's report, made on every core: threads share the passes over a large model, and take small ones whole. */
export async function reportModels(work: Work): Promise<ModelReport[]> {
  const { models, layout, pool, reader, onlyMetrics, expectsPlots, onProgress } = work;
  const reports = new Map<ScoredModel, ModelReport>();
  const advance = (share = 0) => onProgress((reports.size + share) / models.length);
  const finish = (model: ScoredModel, findings?: Partial<ModelReport>) => {
    reports.set(model, { ...measuredModel(model, onlyMetrics), ...findings });
    advance();
  };
  advance();

  const small = models.filter(({ summary }) => summary.rows < SHARED_LENGTH);
  const smallRows = small.reduce((rows, { summary }) => rows + summary.rows, 0);
  if (reader && small.length > 1 && smallRows >= ROWS_WORTH_A_HELPER) {
    const use = (model: ScoredModel, diagnosis: Diagnosis) =>
      finish(model, { ...beyondMetrics(model, layout, diagnosis), ...horizonsAndFolds(model, layout) });
    for (let from = 0; from < small.length; from += MODELS_IN_BATCH)
      await shareModels(small.slice(from, from + MODELS_IN_BATCH), { ...work, reader }, use);
  }
  for (const model of models.filter((other) => !reports.has(other))) {
    const plots = expectsPlots && model === models[0] ? "all" : undefined;
    const demand: Demand = { metrics: onlyMetrics ?? METRICS, isFullReport: !onlyMetrics, plots };
    const features = await reader?.featuresFor(model.summary);
    const passes = sharePasses(model.summary, demand, pool, advance);
    // While other threads begin the passes.
    const diagnosis = features && diagnoseModel(model.summary, trainingOf(model, models), features);
    const findings = diagnosis && beyondMetrics(model, layout, diagnosis);
    await passes;
    finish(model, findings && { ...findings, ...horizonsAndFolds(model, layout) });
  }
  return models.flatMap((model) => reports.get(model) ?? []);
}

async function shareModels(
  batch: ScoredModel[],
  { models, pool, reader }: Work & { reader: FeatureReader },
  use: (model: ScoredModel, diagnosis: Diagnosis) => void,
): Promise<void> {
  const share = sharedCopier();
  const shareRows = (data: Observations) => mapColumns({ ...data, rows: undefined }, share);
  const jobs: ModelJob[] = [];
  for (const model of batch) {
    const { train, ...training } = trainingOf(model, models);
    const features = await reader.featuresFor(model.summary);
    jobs.push({
      data: shareRows(model.data),
      options: model.summary.options,
      ...training,
      train: train && shareRows(train.data),
      features: features.map((feature) => ({ ...feature, bins: share(feature.bins) })),
    });
  }
  await pool.run(
    ASSESS_MODEL,
    jobs,
    ({ diagnosis, values }, job) => {
      const model = batch[jobs.indexOf(job)];
      MODEL_VALUES.forEach((key, at) => model.summary.adopt(key, values[at]));
      use(model, diagnosis);
    },
    2,
  );
}
