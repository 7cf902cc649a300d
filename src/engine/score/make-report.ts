import { describeFilter } from "../../core/choices/conditions";
import { byRole } from "../../core/choices/roles";
import { verdictWithGaps } from "../../core/findings/verdict";
import type { Metric } from "../../core/metrics/metric";
import { InputError } from "../../core/report/outcome";
import type { ColumnChoice, Report } from "../../core/report/report";
import { quoted } from "../../core/report/words";
import type { Profile } from "../../readers/cells/profile";
import { columnQuestion } from "../../roles/columns";
import { Pool } from "../../threads/pool";
import type { Layout } from "../columns/layout";
import type { Opened } from "../columns/opened";
import type { FittedTable } from "../fit/fitted-table";
import { findAbsentCases } from "../select/absent-cases";
import { selectLeavingOut } from "../select/left-out";
import { rowCounts, scopeOf } from "../select/scope";
import { unscoredModels } from "../select/unscored";
import { checkWeights, findUsableRows } from "../select/usable-rows";
import { addMetricsBeforeLeavingOut } from "./before-leaving-out";
import { comparedModels } from "./comparisons";
import { FeatureReader } from "./feature-reader";
import { reportModels } from "./model-reports";
import { classificationNotes, samplingNotes } from "./notes";
import { scoreModel, type ScoredModel } from "./scored-model";
import { describeStructure } from "./structure";

/** A table whose roles are settled and read. */
export interface Scorable
  extends Omit<Opened, "openedWith">, Partial<Pick<FittedTable, "complete" | "predictions" | "collinearity">> {
  layout: Layout;
  /** For a fit that leaves rows out: the fit that does not. */
  withAllRows?: Scorable;
}

export interface ReportRequest {
  onlyMetrics?: Metric[];
  expectsPlots?: boolean;
  pool: Pool;
}

export async function makeReport(
  table: Scorable,
  request: ReportRequest,
  onProgress: (fraction: number) => void,
): Promise<{ report: Report; models: ScoredModel[] }> {
  const { onlyMetrics } = request;
  const { store, columns, layout, matching, complete, collinearity } = table;
  const { usable, selected } = await selectRows(table);
  if (selected.models.length === 0) throw noRows(columns, layout, usable.notes);
  checkWeights(layout, store, selected.models);

  const rows = rowCounts(usable, selected, selected.whole);
  const models = selected.models.map((model) => ({
    ...scoreModel(model, store, {
      predictors: layout.plan.predictors,
      rankBy: layout.plan.rankBy?.id,
      listsHorizons: layout.plan.ahead === undefined && !!(layout.cutoff ?? layout.horizon),
      withIntervals: !onlyMetrics,
      scope: scopeOf(model, layout, rows),
    }),
    collinearity,
  }));
  const reader = onlyMetrics ? undefined : new FeatureReader(store, columns, layout);
  const reports = await reportModels({ ...request, models, layout, reader, onProgress });
  const compared: Partial<Report> = reader ? await comparedModels(models, reports, layout, store, columns) : {};
  const { verdict, notes: uncompared = [], ...rankings } = compared;
  const unscored = unscoredModels(layout, usable, selected);
  const { withAllRows } = table;
  const whole = !complete ? selected.whole : withAllRows && (await selectRows(withAllRows)).selected;
  const notes = [
    unscored.map(({ name, reason }) => `${quoted(name)} cannot be judged: ${reason}.`),
    usable.notes,
    store.contents.notes,
    layout.notes,
    selected.notes,
    whole
      ? addMetricsBeforeLeavingOut(
          reports,
          whole.models,
          store,
          (withAllRows ?? table).layout.plan.predictors,
          onlyMetrics,
        )
      : [],
    uncompared,
    classificationNotes(models),
    reader?.notes ?? [],
    reader ? samplingNotes(models) : [],
  ];
  const report: Report = {
    version: 1,
    verdict,
    rows,
    notes: notes.flat(),
    columns: { ...describeColumns(columns, layout), matching, structure: describeStructure(models[0], layout) },
    filter: layout.filter.length > 0 ? layout.filter.map(({ condition }) => condition) : undefined,
    models: reports,
    unscored: unscored.length > 0 ? unscored : undefined,
    ...rankings,
  };
  const completed = complete?.(report) ?? report;
  return { report: { ...completed, verdict: verdictWithGaps(completed) }, models };
}

async function selectRows({ store, layout, otherCases = [] }: Scorable) {
  const usable = await findUsableRows(layout, store);
  const absentOf = await findAbsentCases(otherCases, layout);
  return { usable, selected: selectLeavingOut(layout, usable, absentOf, store) };
}

function describeColumns(columns: Profile[], layout: Layout): ColumnChoice {
  return {
    all: columns.map(({ name }) => name),
    numeric: columns.filter(({ kind }) => kind === "number").map(({ name }) => name),
    ...byRole((role) => layout[role]?.name),
    reason: layout.reason,
  };
}

function noRows(columns: Profile[], { plan, filter }: Layout, notes: string[]): InputError {
  if (filter.length > 0)
    return new InputError(
      `No usable row has ${describeFilter(filter.map(({ condition }) => condition))}. Remove the filter.`,
    );
  return new InputError(
    ["No row has both an actual and a predicted value.", ...notes].join(" "),
    columnQuestion(columns, plan.pairs),
  );
}
