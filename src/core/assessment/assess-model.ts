import { againstNaive } from "../comparison/naive";
import type { Observations } from "../data/observations";
import type { Training } from "../findings/case";
import { diagnose, type Diagnosis } from "../findings/diagnose";
import { allMetrics } from "../metrics/measure";
import { Summary } from "../metrics/summary";
import { mainSums } from "../metrics/sums";
import type { Feature } from "../segments/feature";
import { byHorizon, measureFolds } from "../segments/horizons-and-folds";

/** For `Summary.once`. */
export const everyMetric = (summary: Summary) => allMetrics(summary);

/** For `Summary.once`: a summary for each prediction interval. */
export const bandSummaries = (summary: Summary) =>
  (summary.data.bands ?? []).map((band, at) =>
    at === 0 ? summary : new Summary({ ...summary.data, bands: [band] }, summary.options),
  );

/** `features` are for the rows of the summary's sample. */
export function diagnoseModel(whole: Summary, training: Training, features: Feature[]): Diagnosis {
  return diagnose({ whole, bands: whole.once(bandSummaries), ...training }, features);
}

/** Most of the work on one model, as plain data that any thread can take. */
export interface ModelJob extends Training<Observations> {
  data: Observations;
  options: Summary["options"];
  features: Feature[];
}

/** The keys of `Summary.once` whose values a job gives. */
export const MODEL_VALUES: ((summary: Summary) => unknown)[] = [
  mainSums,
  everyMetric,
  againstNaive,
  byHorizon,
  measureFolds,
];

export function assessModel({ data, options, features, train, ...training }: ModelJob) {
  const summary = new Summary(data, options);
  return {
    diagnosis: diagnoseModel(summary, { ...training, train: train && new Summary(train, options) }, features),
    values: MODEL_VALUES.map((value) => summary.once(value)),
  };
}
