import { join } from "node:path";
import type { Options } from "../core/choices/choices";
import { describeFilter } from "../core/choices/conditions";
import { verdictWithGaps } from "../core/findings/verdict";
import type { Metric } from "../core/metrics/metric";
import { findMetric } from "../core/metrics/registry";
import { InputError, type Progress } from "../core/report/outcome";
import type { Answer, Query } from "../core/report/queries";
import type { ColumnChoice, Report } from "../core/report/report";
import type { Trace } from "../core/choices/trace";
import { quoted } from "../core/report/words";
import { Pool } from "../threads/pool";
import type { Profile } from "../readers/cells/profile";
import { columnQuestion } from "../roles/pairs/choose-pairs";
import { findAbsentCases } from "./select/absent-cases";
import { answer, type Evaluated } from "./score/answers";
import { classificationNotes, comparedModels, samplingNotes, scoreModel, type ScoredModel } from "./score/scored-model";
import { FeatureReader } from "./score/feature-reader";
import type { Fitter } from "./fit/fitter";
import type { FittedTable } from "./fit/fitted-table";
import type { Input } from "./input";
import { loadLayout, type Layout } from "./columns/layout";
import { addMetricsBeforeLeavingOut, selectLeavingOut } from "./select/left-out";
import { reportModels } from "./score/model-reports";
import { openInput, type Opened } from "./columns/opened";
import { confirmColumns, confirmedLayout } from "./columns/preview-check";
import { rowCounts, scopeOf } from "./select/scope";
import { sharePasses } from "./score/shared-passes";
import { traceOf } from "./trace";
import { unscoredModels } from "./select/unscored";
import { checkWeights, findUsableRows } from "./select/usable-rows";

/** Reading takes about this share of a job. */
const READING_SHARE = 0.7;
/** A fit, with its own reading, takes this share, and the evaluation of its predictions the rest. */
const FITTING_SHARE = 0.85;

/** A table whose roles are settled and read. */
interface Scorable extends Omit<Opened, "openedWith">, Partial<Pick<FittedTable, "complete" | "predictions">> {
  layout: Layout;
  options: Options;
  /** For a fit that leaves rows out: the fit that does not. */
  withAllRows?: Scorable;
}

/** Evaluates one version of one source on the calling thread, and keeps its columns for later choices and queries. */
export class Evaluator {
  private readonly pool: Pool;
  private opened: Opened | undefined;
  private fitter: Fitter | undefined;
  private evaluated: (Evaluated & { leader?: ScoredModel }) | undefined;
  /** Of the latest report. */
  trace: Trace | undefined;

  /** With the folder that holds the bundled `helper.js`, large files are read on every core. */
  constructor(
    private readonly source: Input,
    bundleFolder?: string,
  ) {
    this.pool = new Pool(bundleFolder && join(bundleFolder, "helper.js"));
  }

  /** Throws an `InputError` when the source or the options cannot be used. */
  async evaluate(options: Options, onProgress: (progress: Progress) => void = () => {}): Promise<Report> {
    this.evaluated = undefined;
    const onlyMetrics = options.metrics?.map(findMetric);
    const opened = (this.opened = await openInput(this.source, options, this.pool, this.opened));
    const onReading = (fraction: number) => onProgress({ stage: "Reading", fraction: READING_SHARE * fraction });
    if (!options.fit && !options.baseline) {
      const layout = await confirmedLayout(opened, options, onReading);
      this.trace = traceOf(opened, layout, options);
      return this.score({ ...opened, layout, options }, onlyMetrics, onProgress);
    }

    await confirmColumns(opened, options);
    const fitted = await this.fit(opened, options, ({ stage, fraction }) =>
      onProgress({ stage, fraction: FITTING_SHARE * fraction }),
    );
    this.trace = traceOf(opened, fitted.layout, options);
    // Rows that are left out are not fitted either, so the figures with them are those of another fit.
    const withAllRows = options.leaveOut?.length
      ? await unlessRefused(() => this.fit(opened, { ...options, leaveOut: undefined }, () => {}))
      : undefined;
    return this.score({ ...fitted, withAllRows }, onlyMetrics, ({ fraction }) =>
      onProgress({ stage: "Computing", fraction: FITTING_SHARE + (1 - FITTING_SHARE) * fraction }),
    );
  }

  private async fit(opened: Opened, given: Options, onProgress: (progress: Progress) => void): Promise<Scorable> {
    // Imported here, so that a plain evaluation does not load the linear algebra.
    this.fitter ??= new (await import("./fit/fitter")).Fitter();
    const fitted = await this.fitter.fit({ ...opened, options: given, pool: this.pool, onProgress });
    const options = { ...given, ...fitted.choices };
    const layout = await loadLayout(fitted.store, fitted.columns, options, () => {}, fitted.roles);
    return { ...opened, ...fitted, layout, options };
  }

  private async score(
    table: Scorable,
    onlyMetrics: Metric[] | undefined,
    onProgress: (progress: Progress) => void,
  ): Promise<Report> {
    const { store, columns, layout, options, matching, complete, predictions } = table;
    const { usable, selected } = await selectRows(table);
    if (selected.models.length === 0) throw noRows(columns, layout, usable.notes);
    checkWeights(layout, store, selected.models);

    const rows = rowCounts(usable, selected, selected.whole);
    const models = selected.models.map((model) =>
      scoreModel(model, store, {
        predictors: options.predictors,
        withIntervals: !onlyMetrics,
        scope: scopeOf(model, layout, rows),
      }),
    );
    const reader = onlyMetrics ? undefined : new FeatureReader(store, columns, layout);
    const reports = await reportModels({
      models,
      layout,
      reader,
      onlyMetrics,
      pool: this.pool,
      expectsPlots: options.expectsPlots,
      onProgress: (fraction) =>
        onProgress({ stage: "Computing", fraction: READING_SHARE + (1 - READING_SHARE) * fraction }),
    });
    const compared: Partial<Report> = reader ? await comparedModels(models, reports, layout, store, columns) : {};
    const { verdict, notes: uncompared = [], ...contests } = compared;
    const unscored = unscoredModels(columns, layout, usable, selected, options);
    const { withAllRows } = table;
    const whole = !complete ? selected.whole : withAllRows && (await selectRows(withAllRows)).selected;
    const notes = [
      unscored.map(({ name, reason }) => `${quoted(name)} cannot be judged: ${reason}.`),
      usable.notes,
      store.contents.notes,
      layout.notes,
      selected.notes,
      whole
        ? addMetricsBeforeLeavingOut(reports, whole.models, store, {
            ...(withAllRows ?? table).options,
            only: onlyMetrics,
          })
        : [],
      uncompared,
      classificationNotes(models),
      reader?.notes ?? [],
      reader ? samplingNotes(models) : [],
    ];
    const leader = models.find(({ name }) => name === contests.leaderboards?.[0].models[0].name);
    this.evaluated = { store, columns, layout, models, predictions, leader };
    const report: Report = {
      version: 1,
      verdict,
      rows,
      notes: notes.flat(),
      columns: { ...describeColumns(columns, layout), matching },
      filter: layout.filter.length > 0 ? layout.filter.map(({ condition }) => condition) : undefined,
      models: reports,
      unscored: unscored.length > 0 ? unscored : undefined,
      ...contests,
    };
    const completed = complete?.(report, models) ?? report;
    return { ...completed, verdict: verdictWithGaps(completed) };
  }

  /** Gets the plots that a view opens on ready, on every core. */
  async prepareOverview(): Promise<void> {
    const model = this.evaluated?.leader ?? this.evaluated?.models[0];
    if (model) await sharePasses(model.summary, { metrics: [], plots: "overview" }, this.pool, () => {});
  }

  /** Answers for the latest report; or with null when there is none, or its file has changed under it. */
  async query(query: Query): Promise<Answer | null> {
    const model = this.evaluated?.models.at(query.model);
    try {
      return this.evaluated && model ? await answer(this.evaluated, model, query) : null;
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  /** Ends its helper threads, once it has no more work. */
  dispose(): void {
    this.pool.dispose();
  }
}

async function selectRows({ store, layout, options, otherCases = [] }: Scorable) {
  const usable = await findUsableRows(layout, store);
  const absentOf = await findAbsentCases(otherCases, layout);
  return { usable, selected: selectLeavingOut(layout, usable, absentOf, store, options.leaveOut) };
}

async function unlessRefused<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function describeColumns(columns: Profile[], { split, model, order, series, weight, reason }: Layout): ColumnChoice {
  return {
    all: columns.map(({ name }) => name),
    numeric: columns.filter(({ kind }) => kind === "number").map(({ name }) => name),
    split: split?.name,
    modelColumn: model?.name,
    order: order?.name,
    series: series?.name,
    weight: weight?.name,
    reason,
  };
}

function noRows(columns: Profile[], { pairs, filter }: Layout, notes: string[]): InputError {
  if (filter.length > 0)
    return new InputError(
      `No usable row has ${describeFilter(filter.map(({ condition }) => condition))}. Remove the filter.`,
    );
  const roles = pairs.map(({ actual, predicted }) => ({ actual: actual.profile, predicted: predicted.profile }));
  return new InputError(
    ["No row has both an actual and a predicted value.", ...notes].join(" "),
    columnQuestion(columns, roles),
  );
}
