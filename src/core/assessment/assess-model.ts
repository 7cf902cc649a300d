import { diagnose, type Diagnosis } from "../findings/diagnose";
import { bucketSums } from "../metrics/adder";
import { allMetrics } from "../metrics/measure";
import { Summary } from "../metrics/summary";
import { mainSums } from "../metrics/sums";
import type { Observations } from "../data/observations";
import type { Feature } from "../segments/feature";

/** Whether a model's rows were held out of its training, and the rows that were not. */
export interface Provenance<Rows = Summary> {
  isHeldOut: boolean;
  train?: Rows;
}

/** For `Summary.once`. */
export const everyMetric = (summary: Summary) => allMetrics(summary);

/** For `Summary.once`: a summary for each prediction interval. */
export const bandSummaries = (summary: Summary) =>
  (summary.data.bands ?? []).map((band, at) =>
    at === 0 ? summary : new Summary({ ...summary.data, bands: [band] }, summary.options),
  );

/** `features` are for the rows of the summary's sample. */
export function diagnoseModel(whole: Summary, provenance: Provenance, features: Feature[]): Diagnosis {
  return diagnose({ whole, bands: whole.once(bandSummaries), ...provenance }, features);
}

/** Most of the work on one model, as plain data that any thread can take. */
export interface ModelJob extends Provenance<Observations> {
  data: Observations;
  options: Summary["options"];
  features: Feature[];
}

/** The keys of `Summary.once` whose values a job gives. */
export const MODEL_VALUES: ((summary: Summary) => unknown)[] = [bucketSums(mainSums), everyMetric];

export function assessModel({ data, options, features, isHeldOut, train }: ModelJob) {
  const summary = new Summary(data, options);
  return {
    diagnosis: diagnoseModel(summary, { isHeldOut, train: train && new Summary(train, options) }, features),
    values: MODEL_VALUES.map((value) => summary.once(value)),
  };
}
