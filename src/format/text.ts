import type { ModelReport, Outliers, Report } from "../core/report/report";
import { findingTitle, isFault } from "./findings";
import { fitTables } from "./fit-text";
import { gateTable } from "./gate-text";
import { modelTable, type MetricSection } from "./metric-table";
import { capitalized, counted, formatCount, formatNumber, listed } from "./numbers";
import { shownModel } from "./overview";
import { partTables } from "./part-tables";
import {
  describeColumns,
  describeRows,
  detailTables,
  leaderboardTable,
  outlierRows,
  type TextTable,
} from "./report-tables";
import { describeZScale } from "./series-text";

const WIDTH = 110;
const SHOWN_OUTLIERS = 10;
/** With more columns than this, models go down the page and metrics across it. */
const MAX_COLUMNS = 6;

/** A control character in a user's text could move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}

/** The first column is aligned left, as are those from `textFrom` on. */
function aligned(rows: string[][], textFrom = Infinity): string[] {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const pad = (cell: string, at: number) =>
    at === 0 || at >= textFrom ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  return rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd());
}

function metricsDown({ title, rows }: MetricSection, names: string[]): string[] {
  const body = rows.map(({ metric, cells, baselineName }) => {
    const baselines = [...new Set(cells.flatMap(({ baseline }) => baseline ?? []))];
    const remarks = [...new Set(cells.flatMap(({ remark }) => remark ?? []))];
    if (baselines.length === 1) remarks.unshift(`always predicting the ${baselineName}: ${baselines[0]}`);
    const interval = cells.length === 1 ? [cells[0].interval ? `(${cells[0].interval})` : ""] : [];
    return [metric.label, ...cells.map(({ text }) => text), ...interval, remarks.join("; ")];
  });
  const hasIntervals = names.length === 1 && rows.some(({ cells }) => cells[0].interval);
  return [
    hasIntervals ? `${title} (95% intervals)` : title,
    ...aligned(names.length > 1 ? [["", ...names, ""], ...body] : body, names.length + 1),
  ];
}

function metricsAcross({ title, rows }: MetricSection, names: string[]): string[] {
  const remarks = rows.flatMap(({ metric, cells }) =>
    cells.flatMap(({ remark }) => (remark ? `  ${metric.label}: ${remark}` : [])),
  );
  const body = names.map((name, at) => [name, ...rows.map(({ cells }) => cells[at].text)]);
  return [title, ...aligned([["", ...rows.map(({ metric }) => metric.label)], ...body]), ...new Set(remarks)];
}

export function outlierSummary({ count, unusual, expected }: Outliers): string {
  const normal = (rows: number) => (rows < 100 ? formatNumber(rows, 2) : formatCount(rows));
  return (
    `${counted(count, "outlier")} (|z| > 3) and ${counted(unusual, "unusual row")} (|z| > 2); ` +
    `normal errors would give ${normal(expected.count)} and ${normal(expected.unusual)}.`
  );
}

function outlierLines(model: ModelReport, isOnlyModel: boolean): string[] {
  const { name, outliers } = model;
  if (!outliers) return [];
  return [
    isOnlyModel ? "Outliers" : `Outliers of ${name}`,
    `  ${outlierSummary(outliers)}`,
    ...[describeZScale(model), outliers.note].flatMap((note) => (note ? `  ${note}` : [])),
    ...(outliers.rows.length > 0 ? aligned(outlierRows(outliers, isOnlyModel ? SHOWN_OUTLIERS : 3)) : []),
  ];
}

function wrapped(text: string, indent: string, hanging = indent): string[] {
  const lines = printable(text).match(new RegExp(`\\S.{0,${WIDTH - hanging.length}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.map((line, at) => (at === 0 ? indent : hanging) + line);
}

function findingLines(
  { name, verdict, findings, checked = [], unchecked = [] }: ModelReport,
  isOnlyModel: boolean,
): string[] {
  if (!findings) return [];
  const [faults, traits] = [findings.filter(isFault), findings.filter((finding) => !isFault(finding))];
  const scope = [
    `Checked for ${listed(checked, Infinity) || "nothing"}.`,
    ...unchecked.map((lack) => `${capitalized(lack)}.`),
  ];
  return [
    ...(isOnlyModel ? ["Findings"] : wrapped(`${name}: ${verdict}`, "")),
    ...faults.flatMap(({ title, text, advice }, at) => [
      ...wrapped(`${title}. ${text}`, `  ${at + 1}. `, "     "),
      ...wrapped(advice, "     "),
    ]),
    ...(faults.length === 0 && isOnlyModel ? wrapped(`None. ${scope.join(" ")}`, "  ") : []),
    ...traits.flatMap((trait) => wrapped(`${findingTitle(trait)}. ${trait.text} ${trait.advice}`, "  ", "     ")),
  ];
}

function comparisonLines({ leaderboards = [], comparisons = [] }: Report): string[] {
  return [
    ...leaderboards.flatMap((board) => tableLines(leaderboardTable(board))),
    ...comparisons.flatMap(({ text }) => wrapped(text, "  ", "    ")),
  ];
}

function tableLines({ title, rows, remark }: TextTable): string[] {
  return [title, ...aligned(rows), ...wrapped(remark ?? "", "  ")];
}

export function reportAsText(report: Report): string {
  const { verdict, notes, columns, models } = report;
  const { columns: sides, sections } = modelTable(models);
  const names = sides.map(({ name }) => name);
  const layOut = sides.length > MAX_COLUMNS ? metricsAcross : metricsDown;
  const isOnlyModel = models.length === 1;
  const paragraphs = [
    wrapped(verdict ?? "", ""),
    [describeColumns(columns), `${describeRows(report)}.`, ...notes].flatMap((line) => wrapped(line, "")),
    report.gates ? tableLines(gateTable(report.gates)) : [],
    comparisonLines(report),
    ...(report.fit ? fitTables(report.fit).map(tableLines) : []),
    ...models.map((model) => findingLines(model, isOnlyModel)),
    ...sections.map((section) => layOut(section, names)),
    ...partTables(report, shownModel(report)).map(tableLines),
    ...models.flatMap((model) => [
      ...detailTables(model, isOnlyModel).map(tableLines),
      outlierLines(model, isOnlyModel),
    ]),
  ];
  const filled = paragraphs.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.map(printable).join("\n")).join("\n\n")}\n`;
}
