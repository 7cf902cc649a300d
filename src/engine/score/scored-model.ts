import { bandSummaries, everyMetric } from "../../core/assessment/assess-model";
import { againstNaive } from "../../core/comparison/naive";
import { defaultRanking } from "../../core/comparison/ranking-metrics";
import type { Training } from "../../core/findings/case";
import type { Diagnosis } from "../../core/findings/diagnose";
import { unpredictedIn } from "../../core/findings/verdict";
import { BAND_METRICS } from "../../core/metrics/intervals";
import { allMetrics, someMetrics } from "../../core/metrics/measure";
import type { Metric } from "../../core/metrics/metric";
import { Summary } from "../../core/metrics/summary";
import type { Collinearity } from "../../core/regression/collinearity";
import type { ModelReport } from "../../core/report/report";
import { Residuals } from "../../core/residuals/residuals";
import { byFold, byHorizon } from "../../core/segments/horizons-and-folds";
import { SeriesTable } from "../../core/segments/series-table";
import { isNamedAsHeldOut, trainingTwin } from "../../roles/pairs/training-twins";
import type { ColumnStore } from "../columns/column-store";
import type { Layout } from "../columns/layout";
import type { ModelRows, Part } from "../select/selection";

export interface ScoredModel extends ModelRows {
  summary: Summary;
  residuals: Residuals;
  /** With a series column, in a full report. */
  seriesTable?: SeriesTable;
  /** Of a model that was fitted here. */
  collinearity?: Collinearity;
  otherSplits?: { name: string; summary: Summary }[];
}

export function scoreModel(model: ModelRows, { table }: ColumnStore, options: Summary["options"]): ScoredModel {
  const summaryOf = ({ data, judged, steps }: Part) => new Summary(data, { ...options, judged, steps });
  const summary = summaryOf(model);
  const otherSplits = model.splits?.slice(1).map((split) => ({ name: split.name, summary: summaryOf(split) }));
  return { ...model, summary, otherSplits, residuals: new Residuals(summary, (row) => table.locate(row)) };
}

/** A model's metrics: those given, or all. */
export function measuredModel(
  { name, actual, predicted, summary, splits, otherSplits }: ScoredModel,
  only?: Metric[],
): ModelReport {
  const measure = (part: Summary) => (only ? someMetrics(part, only) : part.once(everyMetric));
  return {
    name,
    actual: actual.name,
    predicted: predicted.name,
    rows: summary.rows,
    scope: summary.options.scope,
    unpredicted: unpredictedIn(summary),
    split: splits?.[0].name,
    metrics: measure(summary),
    otherSplits: otherSplits?.map((split) => ({
      name: split.name,
      rows: split.summary.rows,
      metrics: measure(split.summary),
    })),
  };
}

/** By the split column, or else by the columns' names. */
export function trainingOf(model: ScoredModel, all: ScoredModel[]): Training {
  const { splits, otherSplits, collinearity } = model;
  if (splits) {
    const train = otherSplits?.find(({ name }) => name === "train")?.summary;
    return { isHeldOut: splits[0].name !== "train", train, collinearity };
  }
  const isHeldOut = isNamedAsHeldOut(model);
  return { isHeldOut, train: isHeldOut ? trainingTwin(model, all)?.summary : undefined, collinearity };
}

/** What a full report says of a model besides its metrics. */
export function beyondMetrics(model: ScoredModel, layout: Layout, diagnosis: Diagnosis): Partial<ModelReport> {
  const { summary, data } = model;
  const bands = summary.once(bandSummaries);
  const ranking = layout.plan.rankBy ?? defaultRanking(summary);
  model.seriesTable = layout.series && new SeriesTable(summary, layout.series, ranking);
  return {
    outliers: model.residuals.outliers(),
    ...diagnosis,
    independent: summary.dependence?.independent,
    naive: summary.once(againstNaive),
    series: model.seriesTable?.page(),
    intervals:
      data.bands &&
      model.bands.map(({ lower, upper, level }, at) => ({
        lower: lower.name,
        upper: upper.name,
        level,
        metrics: allMetrics(bands[at], BAND_METRICS),
      })),
  };
}

/** Apart from the rest, as other threads may be making their passes. */
export function horizonsAndFolds({ summary }: ScoredModel, { fold }: Layout): Partial<ModelReport> {
  return { horizons: summary.once(byHorizon), folds: fold && byFold(summary, fold) };
}
