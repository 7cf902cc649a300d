import { compareModels } from "../core/comparison";
import { diagnose } from "../core/findings/diagnose";
import { reportVerdict } from "../core/findings/verdict";
import { BAND_METRICS } from "../core/metrics/further";
import type { Metric } from "../core/metrics/metric";
import { allMetrics, someMetrics } from "../core/metrics/measure";
import { Summary } from "../core/metrics/summary";
import type { Observations } from "../core/observations";
import type { ModelReport, Report } from "../core/report";
import { Residuals } from "../core/residuals";
import { MAX_UNSAMPLED_ROWS, SAMPLE_ROWS } from "../core/sample";
import { breakDown } from "../core/segments/breakdown";
import { formatCount, quoted } from "../core/words";
import { means, wordsOf } from "../readers/roles/names";
import type { ColumnStore } from "./column-store";
import type { FeatureReader } from "./feature-reader";
import type { Layout } from "./layout";
import type { ModelRows } from "./row-selection";
import { onSharedRows } from "./shared-rows";

export interface ScoredModel extends ModelRows {
  summary: Summary;
  residuals: Residuals;
  otherSplits?: { name: string; summary: Summary }[];
}

export function scoreModel(model: ModelRows, { table }: ColumnStore, options: Summary["options"]): ScoredModel {
  const summary = new Summary(model.data, options);
  const otherSplits = model.splits?.slice(1).map(({ name, data }) => ({ name, summary: new Summary(data, options) }));
  return { ...model, summary, otherSplits, residuals: new Residuals(summary, (row) => table.locate(row)) };
}

/** A model's metrics: those given, or all. */
export function measuredModel(
  { name, actual, predicted, summary, splits, otherSplits }: ScoredModel,
  only?: Metric[],
): ModelReport {
  const measure = (part: Summary) => (only ? someMetrics(part, only) : allMetrics(part));
  return {
    name,
    actual: actual.name,
    predicted: predicted.name,
    rows: summary.rows,
    split: splits?.[0].name,
    metrics: measure(summary),
    otherSplits: otherSplits?.map((split) => ({
      name: split.name,
      rows: split.summary.rows,
      metrics: measure(split.summary),
    })),
  };
}

const columnWords = ({ actual, predicted }: ScoredModel) => [...wordsOf(actual.name), ...wordsOf(predicted.name)];

/** By the split column; or else by names, as `test_pred` is held out and `train_pred` its training rows. */
function provenance(model: ScoredModel, all: ScoredModel[]): { isHeldOut: boolean; train?: Summary } {
  if (model.splits) {
    const isHeldOut = ["test", "validation"].includes(model.splits[0].name);
    return { isHeldOut, train: model.otherSplits?.find(({ name }) => name === "train")?.summary };
  }
  const isHeldOut =
    means(columnWords(model), "test", "validation") || /\b(oof|cv)\b/i.test(model.predicted.name.replaceAll("_", " "));
  const subject = (other: ScoredModel) =>
    wordsOf(other.name)
      .filter((word) => !means([word], "train", "test", "validation"))
      .map(({ text }) => text)
      .join();
  const twin = isHeldOut
    ? all.find((other) => means(columnWords(other), "train") && subject(other) === subject(model))
    : undefined;
  return { isHeldOut, train: twin?.summary };
}

export async function diagnosedModel(
  model: ScoredModel,
  all: ScoredModel[],
  layout: Layout,
  reader: FeatureReader,
): Promise<ModelReport> {
  const { summary, data } = model;
  const bands = (data.bands ?? []).map((band, at) =>
    at === 0 ? summary : new Summary({ ...data, bands: [band] }, summary.options),
  );
  const series = layout.series &&
    data.series && { name: layout.series.name, levels: layout.series.levels, values: data.series };
  return {
    ...measuredModel(model),
    outliers: model.residuals.outliers(),
    ...diagnose({ whole: summary, bands, ...provenance(model, all) }, await reader.featuresFor(summary)),
    series: series && breakDown(data, series),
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

export function rivalsOf(model: ScoredModel, all: ScoredModel[]): ScoredModel[] {
  return all.filter(
    ({ actual, splits }) => actual.name === model.actual.name && splits?.[0].name === model.splits?.[0].name,
  );
}

export function comparedModels(
  all: ScoredModel[],
  reports: ModelReport[],
  layout: Layout,
  rowCount: number,
): Pick<Report, "verdict" | "leaderboards" | "comparisons"> {
  const contests = all
    .filter((model) => rivalsOf(model, all)[0] === model)
    .map((model) => rivalsOf(model, all))
    .filter((rivals) => rivals.length > 1)
    .flatMap((rivals) => {
      const shared = onSharedRows(
        rivals.map(({ data }) => data),
        rowCount,
        layout.model !== undefined,
      );
      if (shared[0].actual.length < 2) return [];
      const entries = rivals.map(({ name, data, summary }, at) => ({
        name,
        summary: shared[at] === data ? summary : new Summary(shared[at]),
      }));
      return entries.every(({ summary }) => Number.isFinite(summary.rmse))
        ? [compareModels(rivals[0].actual.name, entries)]
        : [];
    });
  const comparisons = contests.flatMap((contest) => contest.comparisons);
  const verdict = reportVerdict(reports, comparisons);
  return contests.length > 0
    ? { verdict, leaderboards: contests.map(({ leaderboard }) => leaderboard), comparisons }
    : { verdict };
}

export function samplingNotes(models: ScoredModel[]): string[] {
  if (models.every(({ summary }) => summary.rows <= MAX_UNSAMPLED_ROWS)) return [];
  return [
    `Rank correlation, findings and segments use a seeded sample of ${formatCount(SAMPLE_ROWS)} rows. All else uses every row.`,
  ];
}

export function classificationNotes(models: ScoredModel[]): string[] {
  const isBinary = ({ actual }: Observations) =>
    actual.every((value) => value === 0 || value === 1) && actual.includes(0) && actual.includes(1);
  const names = new Set(models.filter(({ data }) => isBinary(data)).map(({ actual }) => actual.name));
  return [...names].map(
    (name) => `${quoted(name)} holds only 0 and 1, so this looks like classification. MSE is then the Brier score.`,
  );
}
