import { slice } from "../../core/data/observations";
import { stretchesOf } from "../../core/data/positions";
import { residualDistributions } from "../../core/plots/distributions";
import { residualHistogram } from "../../core/plots/histogram";
import { periodMeans } from "../../core/plots/period-means";
import { InputError } from "../../core/report/outcome";
import type { Answer, Flags, Query, Timeline } from "../../core/report/queries";
import { breakDown } from "../../core/segments/breakdown";
import type { Profile } from "../../readers/cells/profile";
import { findColumn } from "../../roles/columns";
import type { ColumnStore } from "../columns/column-store";
import { asGroupsIn, type Layout } from "../columns/layout";
import { asItIs, type LoadedColumn } from "../columns/wanted";
import type { FittedTable } from "../fit/fitted-table";
import { rivalsOf } from "./comparisons";
import type { ScoredModel } from "./scored-model";

/** What stays in the worker after a report, for its views to ask about. */
export interface Evaluated {
  store: ColumnStore;
  columns: Profile[];
  layout: Layout;
  models: ScoredModel[];
  predictions?: FittedTable["predictions"];
}

const MAX_FLAGS = 1000;
const MAX_MARKS = 10_000;
const MAX_OTHER_COLUMNS = 30;
const MAX_CELL_LENGTH = 200;
const MAX_SERIES_LISTED = 1000;
const MAX_CURVES = 8;

export async function answer(evaluated: Evaluated, model: ScoredModel, query: Query): Promise<Answer> {
  const { store, columns, layout, models } = evaluated;
  const xIsTime = !!layout.order?.isDate;
  const column = async (name: string, wanted = asItIs): Promise<LoadedColumn> =>
    (await store.atRows([wanted(findColumn(columns, name))], model.data.rows))[0];
  const feature = async ({ plot, column: name }: Query<"scatter" | "box">) =>
    plot === "feature" && name !== undefined ? (await column(name)).values : undefined;
  switch (query.kind) {
    case "scatter": {
      const scatter = model.residuals.scatter(query, await feature(query));
      return query.plot === "run" ? { ...scatter, xIsTime } : scatter;
    }
    case "predictions":
      if (!evaluated.predictions) throw new InputError("Only a fit has predictions to save.");
      return evaluated.predictions(query.from);
    case "box":
      return model.residuals.box(query, await feature(query));
    case "marks": {
      const { beyond, rows } = model.residuals.flags({ ...query, limit: MAX_MARKS });
      return { count: beyond.count, rows };
    }
    case "histogram":
      return residualHistogram(model.summary);
    case "qq":
      return model.residuals.quantilePlot();
    case "autocorrelation":
      return model.residuals.autocorrelation();
    case "timeline":
      return { ...timeline(model, layout, query), xIsTime };
    case "distributions":
      return residualDistributions(
        rivalsOf(
          model,
          query.order.map((place) => models[place]),
        ),
        MAX_CURVES,
      );
    case "breakdown":
      if (model.seriesTable && query.column === layout.series?.name) return model.seriesTable.page();
      return breakDown(model.summary, await column(query.column, asGroupsIn(layout)));
    case "series":
      if (!model.seriesTable) throw new InputError("The table has no series.");
      return model.seriesTable.page(query);
    case "flags":
      return flagsWithCells(evaluated, model, query);
  }
}

function timeline(
  { data, residuals, steps }: ScoredModel,
  { series, order }: Layout,
  query: Query<"timeline">,
): Timeline {
  const stretches = stretchesOf(data.series, data.actual.length);
  const labels = series && stretches.map(({ from }) => series.levels?.[data.series?.[from] ?? 0] ?? "(none)");
  const shown = Math.max(0, labels?.indexOf(query.series ?? "") ?? 0);
  const drawn =
    order && steps?.flaw
      ? { points: [], ...periodMeans(slice(data, stretches[shown]), order.isDate, query.window) }
      : residuals.timeline(stretches[shown], query);
  return { ...drawn, series: labels && { shown: labels[shown], all: labels.slice(0, MAX_SERIES_LISTED) } };
}

async function flagsWithCells(
  { store, columns }: Evaluated,
  model: ScoredModel,
  query: Query<"flags">,
): Promise<Flags> {
  const atMost = (limit: number) => (query.whole ? Infinity : limit);
  const { rows, ...counts } = model.residuals.flags({ ...query, limit: Math.min(query.limit, atMost(MAX_FLAGS)) });
  const scored = [model.actual.name, model.predicted.name];
  const others = columns
    .filter(({ name, kind }) => !scored.includes(name) && (kind !== "empty" || query.whole))
    .slice(0, atMost(MAX_OTHER_COLUMNS));
  try {
    const [flagged, indices] = [rows.map(({ row }) => row - 1), others.map(({ index }) => index)];
    const cells = others.length > 0 ? await store.table.cells(flagged, indices) : [];
    const cellsOf = (at: number) =>
      others.map(({ index }) => (cells[at][index] ?? "").trim().slice(0, atMost(MAX_CELL_LENGTH)));
    return {
      ...counts,
      otherColumns: others.map(({ name }) => name),
      rows: rows.map((row, at) => ({ ...row, cells: cellsOf(at) })),
    };
  } catch (error) {
    if (!(error instanceof InputError) || query.whole) throw error;
    // A file that was rewritten since no longer has these rows, but their flags still hold.
    return { ...counts, otherColumns: [], rows: rows.map((row) => ({ ...row, cells: [] })) };
  }
}
