import type { ModelReport, Outliers, Report } from "../core/report";
import { metricColumns, metricTable, type MetricSection } from "./metric-table";
import { capitalized, counted, formatCount, formatNumber, placeName, placeNoun } from "./numbers";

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
    return [metric.label, ...cells.map(({ text }) => text), remarks.join("; ")];
  });
  return [title, ...aligned(names.length > 1 ? [["", ...names, ""], ...body] : body, names.length + 1)];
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

function outlierLines({ name, outliers }: ModelReport, isOnlyModel: boolean): string[] {
  if (!outliers) return [];
  const rows = outliers.rows
    .slice(0, isOnlyModel ? SHOWN_OUTLIERS : 3)
    .map(({ actual, predicted, residual, z, ...place }) => [
      placeName(place),
      ...[actual, predicted, residual].map((value) => formatNumber(value)),
      z.toFixed(2),
    ]);
  return [
    isOnlyModel ? "Outliers" : `Outliers of ${name}`,
    `  ${outlierSummary(outliers)}`,
    ...(outliers.note ? [`  ${outliers.note}`] : []),
    ...(rows.length > 0
      ? aligned([[capitalized(placeNoun(outliers.rows[0])), "Actual", "Predicted", "Residual", "z"], ...rows])
      : []),
  ];
}

export function reportAsText({ rows, notes, columns, models }: Report): string {
  const sides = metricColumns(models);
  const names = sides.map(({ name }) => name);
  const layOut = sides.length > MAX_COLUMNS ? metricsAcross : metricsDown;
  const paragraphs = [
    [columns.reason, `${counted(rows.used, "row")} used, ${formatCount(rows.skipped)} skipped.`, ...notes],
    ...metricTable(sides.map(({ metrics }) => metrics)).map((section) => layOut(section, names)),
    ...models.map((model) => outlierLines(model, models.length === 1)),
  ];
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join("\n"))
    .join("\n\n")}\n`;
}
