import type { Metrics, Report } from "../core/report/report";
import { areRivals, featuredFirst } from "./featured-models";
import { formatMetric, toCell, type MetricDescription } from "./metric-table";
import { capitalized, counted, formatCount } from "./numbers";
import { FOLDS, HORIZONS, sideBySide, type Division, type Part, type SideBySide } from "./parts";
import { rankingOf } from "./ranking";
import { metricsByRow, type TextTable } from "./report-tables";
import { spread } from "./spread";

const SHOWN_PARTS = 12;
const SHOWN_MODELS = 6;
const SHOWN_TARGETS = 8;

/** Errors grow with the horizon, so the first few alone would flatter. */
export const fewHorizons = <Item>(horizons: Item[]) => spread(horizons, SHOWN_PARTS);
export const fewFolds = <Item>(folds: Item[]) => folds.slice(0, SHOWN_PARTS);

export interface MetricColumn<Row> {
  title: string;
  metricsOf: (row: Row) => Metrics | undefined;
}

/** The naive forecast's column, where it has that metric. */
function naiveColumn(rows: Part[], { id }: MetricDescription, title = "Naive forecast"): MetricColumn<Part>[] {
  const metricsOf = (row: Part) => ("naive" in row ? row.naive : undefined);
  return rows.some((row) => metricsOf(row)?.[id]) ? [{ title, metricsOf }] : [];
}

/** What stands beside the rows' labels when one metric is shown: each of several models, then the naive forecast. */
export function rivalColumns<Kind extends Part>(
  { models, rows }: SideBySide<Kind>,
  metric: MetricDescription,
): MetricColumn<(typeof rows)[number]>[] {
  if (models.length === 1) return naiveColumn(rows, metric, `Naive ${metric.label}`);
  return [
    ...models.map(({ name }, place) => ({
      title: name,
      metricsOf: ({ ofEach }: (typeof rows)[number]) => ofEach[place],
    })),
    ...naiveColumn(rows, metric),
  ];
}

function describeRest(rest: Part[], noun: string, metric: MetricDescription, model: string): string | undefined {
  if (rest.length === 0) return undefined;
  const values = rest.flatMap(({ metrics }) => metrics[metric.id]?.value ?? []);
  const ends = new Set([Math.min(...values), Math.max(...values)].map((value) => formatMetric(metric, value)));
  const range = values.length > 0 ? `, where the ${metric.label} of ${model} is ${[...ends].join(" to ")}` : "";
  return `Not shown: ${counted(rest.length, `more ${noun}`)}${range}.`;
}

function partTable<Kind extends Part>(
  report: Report,
  shown: number,
  division: Division<Kind>,
  few: typeof fewFolds,
): TextTable[] {
  const table = sideBySide(report, shown, division, SHOWN_MODELS);
  if (!table) return [];
  const { models, rows: all, omission } = table;
  const [{ noun }, metric, rows] = [division, rankingOf(report, models[0]), few(all)];
  const leading = [capitalized(noun), "Rows"];
  // A lone model has room for all its metrics.
  const start = metricsByRow(
    leading,
    rows.map((row) => ({ cells: [row.label, formatCount(row.rows)], metrics: models.length > 1 ? {} : row.metrics })),
  );
  const columns = rivalColumns(table, metric);
  const end = [
    columns.map(({ title }) => title),
    ...rows.map((row) => columns.map(({ metricsOf }) => toCell(metric, metricsOf(row)?.[metric.id]).text)),
  ];
  const whose =
    models.length > 1 ? `, for ${models[0].actual}` : report.models.length > 1 ? ` of ${models[0].name}` : "";
  const rest = describeRest(
    all.filter((row) => !rows.includes(row)),
    noun,
    metric,
    models[0].name,
  );
  return [
    {
      title: `${models.length > 1 ? `${metric.label} by` : "Each"} ${noun}${whose}`,
      rows: start.map((cells, at) => [...cells, ...end[at]]),
      remark: [rest, omission && `${omission}.`].filter(Boolean).join(" ") || undefined,
    },
  ];
}

/** For each target, its horizons and its folds. `shown` is the place of the model that leads its rivals. */
export function partTables(report: Report, shown: number): TextTable[] {
  const order = featuredFirst(report, shown);
  const leaders = order.filter(
    (place) => order.find((other) => areRivals(report.models[other], report.models[place])) === place,
  );
  return leaders
    .slice(0, SHOWN_TARGETS)
    .flatMap((place) => [
      ...partTable(report, place, HORIZONS, fewHorizons),
      ...partTable(report, place, FOLDS, fewFolds),
    ]);
}
