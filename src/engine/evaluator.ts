import type { Options } from "../core/choices";
import { allMetrics, findMetric, someMetrics } from "../core/metrics/registry";
import { Summary } from "../core/metrics/summary";
import { InputError, type Progress } from "../core/outcome";
import type { Answer, Flags, Query } from "../core/queries";
import type { ModelReport, Report } from "../core/report";
import { Residuals } from "../core/residuals";
import { quoted } from "../core/words";
import { openTable } from "../readers/open";
import { profileColumns, type Profile } from "../readers/profile";
import { columnQuestion } from "../readers/roles/roles";
import type { Source } from "../readers/source";
import { ColumnStore } from "./column-store";
import { checkPercentScales } from "./disguised-values";
import { loadLayout } from "./layout";
import { selectModels, splitNotes, type ModelRows } from "./row-selection";
import { findUsableRows } from "./usable-rows";

/** Reading takes about this share of a job. */
const READING_SHARE = 0.75;
const MAX_FLAGS = 1000;
const MAX_OTHER_COLUMNS = 30;
const MAX_CELL_LENGTH = 200;

/** Evaluates one version of one source on the calling thread, and keeps its columns for later choices and queries. */
export class Evaluator {
  private store: ColumnStore | undefined;
  private profiles: { decimal: Options["decimal"]; columns: Profile[] } | undefined;
  private models: (ModelRows & { residuals: Residuals })[] = [];

  constructor(private readonly source: Source) {}

  /** Answers for the latest report, or with null when there is none. */
  async query(query: Query): Promise<Answer | null> {
    const model = this.models.at(query.model);
    if (!model) return null;
    switch (query.kind) {
      case "scatter":
        return model.residuals.scatter(query.plot, query.robust, query.window);
      case "histogram":
        return model.residuals.histogram();
      case "flags":
        return this.withCells(model, model.residuals.flags({ ...query, limit: Math.min(query.limit, MAX_FLAGS) }));
    }
  }

  /** Throws an `InputError` when the source or the options cannot be used. */
  async evaluate(options: Options, onProgress: (progress: Progress) => void = () => {}): Promise<Report> {
    this.models = [];
    const onlyMetrics = options.metrics?.map(findMetric);
    const store = (this.store ??= new ColumnStore(await openTable(this.source, options)));
    if (!this.profiles || this.profiles.decimal !== options.decimal) {
      this.profiles = { decimal: options.decimal, columns: profileColumns(store.table, options.decimal) };
    }
    const { columns } = this.profiles;
    const layout = await loadLayout(store, columns, options, (fraction) =>
      onProgress({ stage: "Reading", fraction: READING_SHARE * fraction }),
    );
    checkPercentScales(layout);
    const usable = findUsableRows(layout, store);
    const selected = selectModels(layout, usable);
    if (selected.length === 0) {
      const pairs = layout.pairs.map(({ actual, predicted }) => ({
        actual: actual.profile,
        predicted: predicted.profile,
      }));
      const message = ["No row has both an actual and a predicted value.", ...usable.notes].join(" ");
      throw new InputError(message, columnQuestion(columns, pairs));
    }

    const measure = (summary: Summary) => (onlyMetrics ? someMetrics(summary, onlyMetrics) : allMetrics(summary));
    const models = selected.map((model, at): ModelReport => {
      onProgress({ stage: "Computing", fraction: READING_SHARE + ((1 - READING_SHARE) * at) / selected.length });
      const summary = new Summary(model.data, options.predictors);
      const residuals = new Residuals(model.data, summary, (row) => store.table.locate(row));
      this.models.push({ ...model, residuals });
      return {
        name: model.name,
        actual: model.actual.profile.name,
        predicted: model.predicted.profile.name,
        rows: summary.rows,
        split: model.splits?.[0].name,
        metrics: measure(summary),
        outliers: onlyMetrics ? undefined : residuals.outliers(),
        otherSplits: model.splits?.slice(1).map(({ name, data }) => ({
          name,
          rows: data.actual.length,
          metrics: measure(new Summary(data, options.predictors)),
        })),
      };
    });

    return {
      version: 1,
      rows: usable.counts,
      notes: [
        ...usable.notes,
        ...store.contents.notes,
        ...splitNotes(layout, selected),
        ...classificationNotes(selected),
      ],
      columns: {
        all: store.table.names,
        numeric: columns.filter(({ kind }) => kind === "number").map(({ name }) => name),
        split: layout.split?.profile.name,
        modelColumn: layout.model?.profile.name,
        reason: layout.reason,
      },
      models,
    };
  }

  private async withCells(model: ModelRows, { rows, ...counts }: ReturnType<Residuals["flags"]>): Promise<Flags> {
    const scored = [model.actual.profile, model.predicted.profile];
    const others = (this.profiles?.columns ?? [])
      .filter((column) => !scored.includes(column) && column.kind !== "empty")
      .slice(0, MAX_OTHER_COLUMNS);
    // A file that was rewritten since no longer has these rows, but their flags still hold.
    const cells = await Promise.resolve(this.store)
      .then((store) => store?.table.cells(rows.map(({ row }) => row - 1)))
      .catch(ignoreInputError);
    return {
      ...counts,
      otherColumns: cells ? others.map(({ name }) => name) : [],
      rows: rows.map((row, at) => ({
        ...row,
        cells: cells ? others.map(({ index }) => (cells[at][index] ?? "").trim().slice(0, MAX_CELL_LENGTH)) : [],
      })),
    };
  }
}

function ignoreInputError(error: unknown): undefined {
  if (error instanceof InputError) return undefined;
  throw error;
}

function classificationNotes(models: ModelRows[]): string[] {
  const isBinary = (values: Float64Array) =>
    values.every((value) => value === 0 || value === 1) && values.includes(0) && values.includes(1);
  const names = new Set(models.filter(({ data }) => isBinary(data.actual)).map(({ actual }) => actual.profile.name));
  return [...names].map(
    (name) => `${quoted(name)} holds only 0 and 1, so this looks like classification. MSE is then the Brier score.`,
  );
}
