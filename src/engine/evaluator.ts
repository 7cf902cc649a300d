import { join } from "node:path";
import type { Options } from "../core/choices/options";
import type { Trace } from "../core/choices/trace";
import { findMetric } from "../core/metrics/registry";
import { ignoreRefusal, InputError, type Progress } from "../core/report/outcome";
import type { Answer, Query } from "../core/report/queries";
import type { Report } from "../core/report/report";
import { planEvaluation } from "../roles/plan";
import { Pool } from "../threads/pool";
import { loadLayout } from "./columns/layout";
import { openInput, type Opened } from "./columns/opened";
import { confirmColumns, confirmedLayout } from "./columns/preview-check";
import type { Fitter } from "./fit/fitter";
import type { Input } from "./input";
import { answer, type Evaluated } from "./score/answers";
import { makeReport, type ReportRequest, type Scorable } from "./score/make-report";
import type { ScoredModel } from "./score/scored-model";
import { sharePasses } from "./score/shared-passes";
import { traceOf } from "./trace";

/** Reading takes about this share of a job. */
const READING_SHARE = 0.7;
/** A fit, with its own reading, takes this share, and the evaluation of its predictions the rest. */
const FITTING_SHARE = 0.85;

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
    const request = { onlyMetrics, expectsPlots: options.expectsPlots, pool: this.pool };
    if (!options.fit && !options.baseline) {
      const layout = await confirmedLayout(
        opened,
        (columns) => planEvaluation(columns, options, opened.settled),
        onReading,
      );
      this.trace = traceOf(opened, layout, options);
      return this.score({ ...opened, layout }, request, READING_SHARE, onProgress);
    }

    await confirmColumns(opened);
    const fitted = await this.fit(opened, options, ({ stage, fraction }) =>
      onProgress({ stage, fraction: FITTING_SHARE * fraction }),
    );
    this.trace = traceOf(opened, fitted.layout, options);
    // Rows that are left out are not fitted either, so the figures with them are those of another fit.
    const withAllRows = options.leaveOut?.length
      ? await this.fit(opened, { ...options, leaveOut: undefined }, () => {}).catch(ignoreRefusal)
      : undefined;
    return this.score({ ...fitted, withAllRows }, request, FITTING_SHARE, onProgress);
  }

  private async fit(opened: Opened, options: Options, onProgress: (progress: Progress) => void): Promise<Scorable> {
    // Imported here, so that a plain evaluation does not load the linear algebra.
    this.fitter ??= new (await import("./fit/fitter")).Fitter();
    const fitted = await this.fitter.fit({ ...opened, pool: this.pool, onProgress }, options, opened.settled);
    const layout = await loadLayout(fitted.store, planEvaluation(fitted.columns, options, fitted.settled));
    return { ...opened, ...fitted, layout };
  }

  /** `done` is the share of the job that came before. */
  private async score(table: Scorable, request: ReportRequest, done: number, onProgress: (progress: Progress) => void) {
    const { report, models } = await makeReport(table, request, (fraction) =>
      onProgress({ stage: "Computing", fraction: done + (1 - done) * fraction }),
    );
    const leader = models.find(({ name }) => name === report.leaderboards?.[0].models[0].name);
    const { store, columns, layout, predictions } = table;
    this.evaluated = { store, columns, layout, models, predictions, leader };
    return report;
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
