import { bandSummaries, everyMetric, type Provenance } from "../../core/assessment/assess-model";
import { compareModels } from "../../core/comparison/compare-models";
import type { Diagnosis } from "../../core/findings/diagnose";
import { reportVerdict, unpredictedIn } from "../../core/findings/verdict";
import { BAND_METRICS } from "../../core/metrics/further";
import type { Metric } from "../../core/metrics/metric";
import { allMetrics, someMetrics } from "../../core/metrics/measure";
import { Summary } from "../../core/metrics/summary";
import type { Observations } from "../../core/data/observations";
import type { ModelReport, Report } from "../../core/report/report";
import { Residuals } from "../../core/residuals/residuals";
import { MAX_UNSAMPLED_ROWS, SAMPLE_ROWS } from "../../core/data/sample";
import { breakDown } from "../../core/segments/breakdown";
import { formatCount, listed, quoted } from "../../core/report/words";
import type { Profile } from "../../readers/cells/profile";
import { means, wordsOf } from "../../core/names/names";
import { asGroups, type ColumnStore } from "../columns/column-store";
import type { Layout } from "../columns/layout";
import type { ModelRows, Part } from "../select/row-selection";
import { onSharedCases, onSharedRows } from "./shared-rows";

export interface ScoredModel extends ModelRows {
  summary: Summary;
  residuals: Residuals;
  otherSplits?: { name: string; summary: Summary }[];
}

export function scoreModel(model: ModelRows, { table }: ColumnStore, options: Summary["options"]): ScoredModel {
  const summaryOf = ({ data, judged }: Part) => new Summary(data, { ...options, judged });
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

const columnWords = ({ actual, predicted }: ScoredModel) => [...wordsOf(actual.name), ...wordsOf(predicted.name)];

/** By the split column; or else by names, as `test_pred` is held out and `train_pred` its training rows. */
export function provenance(model: ScoredModel, all: ScoredModel[]): Provenance {
  if (model.splits) {
    const isHeldOut = model.splits[0].name !== "train";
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

/** What a full report says of a model besides its metrics. */
export function beyondMetrics(model: ScoredModel, layout: Layout, diagnosis: Diagnosis): Partial<ModelReport> {
  const { summary, data } = model;
  const bands = summary.once(bandSummaries);
  const series = layout.series &&
    data.series && { name: layout.series.name, levels: layout.series.levels, values: data.series };
  return {
    outliers: model.residuals.outliers(),
    ...diagnosis,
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

/** A model with under this share of the fullest model's rows would cut the others' comparison down to its own few. */
const SPARSE_SHARE = 0.1;
const MAX_ID_COLUMNS = 3;

type Sharing = (models: Observations[]) => Observations[] | undefined;

/** Ranks as many of a target's models as have rows in common, and says which it could not. */
function contestOf(rivals: ScoredModel[], share: Sharing) {
  const target = rivals[0].actual.name;
  const fullestFirst = rivals.toSorted((a, b) => b.summary.rows - a.summary.rows);
  const ample = fullestFirst.filter(({ summary }) => summary.rows >= SPARSE_SHARE * fullestFirst[0].summary.rows);
  const uncompared = (why: string) => ({
    contests: [],
    notes: [`The models of ${quoted(target)} are not compared: ${why}`],
  });
  for (let count = Math.max(2, ample.length); count >= 2; count--) {
    const kept = rivals.filter((model) => fullestFirst.indexOf(model) < count);
    const shared = share(kept.map(({ data }) => data));
    if (!shared)
      return uncompared(
        "their rows differ, and tied actual values do not tell which are the same case. Add an id column.",
      );
    if (shared[0].actual.length < 2) continue;
    const entries = kept.map(({ name, data, summary }, at) => ({
      name,
      summary: shared[at] === data ? summary : new Summary(shared[at]),
    }));
    if (!entries.every(({ summary }) => Number.isFinite(summary.rmse))) return { contests: [], notes: [] };
    const omitted = fullestFirst.slice(count).map(({ name }) => quoted(name));
    const notes =
      omitted.length > 0
        ? [`The comparison leaves out ${listed(omitted)}, for too few rows in common with the other models.`]
        : [];
    return { contests: [compareModels(target, entries)], notes };
  }
  return uncompared("they have fewer than 2 rows in common.");
}

async function sharingIn({ model }: Layout, store: ColumnStore, columns: Profile[]): Promise<Sharing> {
  if (!model) return (models) => onSharedRows(models, store.contents.rows);
  const named = columns.filter((column) => column !== model.profile && means(wordsOf(column.name), "identifier"));
  const ids = (await store.atRows(named.slice(0, MAX_ID_COLUMNS).map(asGroups), undefined)).map(({ values }) => values);
  return (models) => onSharedCases(models, ids);
}

export async function comparedModels(
  all: ScoredModel[],
  reports: ModelReport[],
  layout: Layout,
  store: ColumnStore,
  columns: Profile[],
): Promise<Pick<Report, "verdict" | "leaderboards" | "comparisons" | "notes">> {
  const share = await sharingIn(layout, store, columns);
  const results = all
    .filter((model) => rivalsOf(model, all)[0] === model)
    .map((model) => rivalsOf(model, all))
    .filter((rivals) => rivals.length > 1)
    .map((rivals) => contestOf(rivals, share));
  const contests = results.flatMap((result) => result.contests);
  const notes = results.flatMap((result) => result.notes);
  const comparisons = contests.flatMap((contest) => contest.comparisons);
  const verdict = reportVerdict(reports, comparisons);
  return contests.length > 0
    ? { verdict, notes, leaderboards: contests.map(({ leaderboard }) => leaderboard), comparisons }
    : { verdict, notes };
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
