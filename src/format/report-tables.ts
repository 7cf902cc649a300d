import type { ColumnChoice, Leaderboard, Metrics, ModelReport, Outliers, Report } from "../core/report/report";
import { findMetric, metricTable } from "./metric-table";
import { capitalized, counted, describeFilter, formatCount, formatNumber, placeName, placeNoun } from "./numbers";
import { leaderboardColumns } from "./ranking";

/** A small table as cells of text, for a terminal or Markdown. The first row is its header. */
export interface TextTable {
  title: string;
  rows: string[][];
  remark?: string;
}

const SHOWN_SERIES = 10;

export function describeColumns({ reason, structure, weight }: ColumnChoice): string {
  return [reason, structure, weight !== undefined && `Weight: "${weight}".`].filter(Boolean).join(" ");
}

/** "400 rows used, 2 skipped", or "99 of 400 rows used, where region = north; 0 skipped". */
export function describeRows({ rows: { used, skipped, selected, leftOut }, filter }: Report): string {
  const skips = `${formatCount(skipped)} skipped`;
  if (selected === undefined) return `${counted(used, "row")} used, ${skips}`;
  const where = filter ? `, where ${describeFilter(filter)}` : "";
  return `${formatCount(selected)} of ${counted(used, "row")} used${where}; ${leftOut ? `${formatCount(leftOut)} left out, ` : ""}${skips}`;
}

export function leaderboardTable(board: Leaderboard): TextTable {
  const columns = leaderboardColumns(board);
  return {
    title: `Leaderboard for ${board.actual}, on ${counted(board.rows, "shared row")}`,
    rows: [
      ["Model", ...columns.map(({ title }) => title)],
      ...board.models.map((entry) => [entry.name, ...columns.map(({ text }) => text(entry))]),
    ],
    remark: board.note,
  };
}

/** A header and the worst rows, of which there must be some. */
export function outlierRows({ rows }: Outliers, limit: number): string[][] {
  const body = rows
    .slice(0, limit)
    .map(({ actual, predicted, residual, z, ...place }) => [
      placeName(place),
      ...[actual, predicted, residual].map((value) => formatNumber(value)),
      z.toFixed(2),
    ]);
  return [[capitalized(placeNoun(rows[0])), "Actual", "Predicted", "Residual", "z"], ...body];
}

/** One row for each set of metrics, after its own leading cells. */
export function metricsByRow(header: string[], entries: { cells: string[]; metrics: Metrics }[]): string[][] {
  const metrics = metricTable(entries.map((entry) => entry.metrics)).flatMap(({ rows }) => rows);
  return [
    [...header, ...metrics.map(({ metric }) => metric.label)],
    ...entries.map(({ cells }, at) => [...cells, ...metrics.map((row) => row.cells[at].text)]),
  ];
}

/** A model's weak segments, series and prediction intervals, where it has any. */
export function detailTables(
  { name, segments = [], series, intervals = [] }: ModelReport,
  isOnlyModel: boolean,
): TextTable[] {
  const of = isOnlyModel ? "" : ` of ${name}`;
  const tables: TextTable[] = [];
  if (segments.length > 0) {
    const rows = segments.map(({ label, rows, rmse, restRmse, bias }) => [
      label,
      formatCount(rows),
      ...[rmse, restRmse, bias].map((value) => formatNumber(value)),
    ]);
    tables.push({
      title: `Weak segments${of}`,
      rows: [["Segment", "Rows", "RMSE", "Elsewhere", "Mean residual"], ...rows],
    });
  }
  if (series) {
    const shown = series.groups
      .slice(0, SHOWN_SERIES)
      .map(({ label, rows, metrics }) => ({ cells: [label, formatCount(rows)], metrics }));
    const more = series.groups.length + series.omitted - shown.length;
    tables.push({
      title: `Series${of}, worst first by ${findMetric(series.sortedBy ?? "rmse").label}`,
      rows: metricsByRow(["Series", "Rows"], shown),
      remark: more > 0 ? `and ${formatCount(more)} more` : undefined,
    });
  }
  if (intervals.length > 1) {
    const levels = intervals.map(({ lower, upper, metrics }) => ({ cells: [`${lower} to ${upper}`], metrics }));
    tables.push({ title: `Prediction intervals${of}`, rows: metricsByRow(["Bounds"], levels) });
  }
  return tables;
}
