import type { Finding, ModelReport, Report } from "../core/report/report";
import { describeFeatured, featuredFirst } from "./featured-models";
import { findingTitle, isFault } from "./findings";
import { fitTables } from "./fit-text";
import { gateTable } from "./gate-text";
import { folded, markdownTable, markdownText } from "./markdown-syntax";
import { modelTable, type MetricSection } from "./metric-table";
import { counted, formatCount } from "./numbers";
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
import { outlierSummary } from "./text";

const OPEN_FINDINGS = 3;
const SHOWN_OUTLIERS = 5;
/** These two keep a report within the 65,536 characters of a comment on GitHub. */
const MAX_DETAILED_MODELS = 8;
const MAX_TABLE_ROWS = 50;

const bullets = (items: string[]) => (items.length > 0 ? [items.map((item) => `- ${item}`).join("\n")] : []);
const strong = (text: string) => `**${markdownText(text)}**`;

function tableBlocks({ title, rows, remark }: TextTable): string[] {
  const more = rows.length - 1 - MAX_TABLE_ROWS;
  return [
    strong(title),
    markdownTable(rows.slice(0, MAX_TABLE_ROWS + 1)),
    ...(more > 0 ? [`and ${formatCount(more)} more`] : []),
    ...(remark ? [markdownText(remark)] : []),
  ];
}

/** One column of values reads best down the page, with its intervals. Several models go one to a row. */
function metricBlocks({ title, rows }: MetricSection, names: string[]): string[] {
  const hasIntervals = rows.some(({ cells }) => cells[0].interval);
  const table =
    names.length === 1
      ? [
          ["Metric", "Value", ...(hasIntervals ? ["95% interval"] : [])],
          ...rows.map(({ metric, cells: [{ text, interval = "" }] }) => [
            metric.label,
            text,
            ...(hasIntervals ? [interval] : []),
          ]),
        ]
      : [
          ["Model", ...rows.map(({ metric }) => metric.label)],
          ...names.map((name, at) => [name, ...rows.map(({ cells }) => cells[at].text)]),
        ];
  return tableBlocks({ title, rows: table });
}

function metricRemarks(sections: MetricSection[]): string[] {
  const remarks = sections
    .flatMap(({ rows }) => rows)
    .flatMap(({ metric, cells }) => cells.flatMap(({ remark }) => (remark ? `${metric.label}: ${remark}` : [])));
  return bullets([...new Set(remarks)].slice(0, MAX_TABLE_ROWS).map(markdownText));
}

function findingItem(finding: Finding): string {
  const title = `${findingTitle(finding)}.`;
  return `${isFault(finding) ? strong(title) : markdownText(title)} ${markdownText(finding.text)}`;
}

function findingBlocks({ name, verdict, findings = [] }: ModelReport, isOnlyModel: boolean): string[] {
  return [
    ...(isOnlyModel || !verdict ? [] : [`${strong(name)}: ${markdownText(verdict)}`]),
    ...bullets(findings.map((finding) => `${findingItem(finding)} ${markdownText(finding.advice)}`)),
  ];
}

function outlierBlocks(model: ModelReport, isOnlyModel: boolean): string[] {
  const { name, outliers } = model;
  if (!outliers) return [];
  const summary = markdownText(
    [outlierSummary(outliers), describeZScale(model), outliers.note].filter(Boolean).join(" "),
  );
  return [
    isOnlyModel ? summary : `${strong(name)}: ${summary}`,
    ...(outliers.rows.length > 0 ? [markdownTable(outlierRows(outliers, SHOWN_OUTLIERS))] : []),
  ];
}

/** For a pull request: the verdict, the gates and the headline metrics, with the rest folded. `picked` names a model. */
export function reportAsMarkdown(report: Report, title: string, picked?: string): string {
  const { outdated, verdict, notes, columns, models, gates, leaderboards = [], comparisons = [] } = report;
  const shown = shownModel(report, picked);
  const featured = featuredFirst(report, shown).map((place) => models[place]);
  // A table that is cut short must not lose the models that matter.
  const { columns: sides, sections } = modelTable(models.length > MAX_DETAILED_MODELS ? featured : models);
  const names = sides.map(({ name }) => name);
  // When only some metrics were asked for, all of them are the point.
  const openSections = verdict === undefined ? sections.length : 1;
  const isOnlyModel = models.length === 1;
  const detailed = featured.slice(0, MAX_DETAILED_MODELS);
  const ofEach = (blocks: (model: ModelReport, isOnlyModel: boolean) => string[]) =>
    detailed.flatMap((model) => blocks(model, isOnlyModel));
  const blocks = [
    `### Residual Lens: ${markdownText(title)}`,
    ...(outdated === undefined ? [] : [`${strong("This report is of an earlier version.")} ${markdownText(outdated)}`]),
    ...(verdict ? [markdownText(verdict)] : []),
    markdownText(`${describeRows(report)}. ${describeColumns(columns)}`),
    ...(gates ? tableBlocks(gateTable(gates)) : []),
    ...sections.slice(0, openSections).flatMap((section) => metricBlocks(section, names)),
    ...(isOnlyModel
      ? bullets((models[0].findings ?? []).filter(isFault).slice(0, OPEN_FINDINGS).map(findingItem))
      : []),
    ...folded(counted(notes.length, "note"), bullets(notes.map(markdownText))),
    ...folded("Comparison", [
      ...leaderboards.slice(0, MAX_DETAILED_MODELS).map(leaderboardTable).flatMap(tableBlocks),
      ...bullets(comparisons.slice(0, MAX_TABLE_ROWS).map(({ text }) => markdownText(text))),
    ]),
    ...folded("Linear fit", report.fit ? fitTables(report.fit).flatMap(tableBlocks) : []),
    ...folded("Findings, and what to try", ofEach(findingBlocks)),
    ...folded("More on the metrics", [
      ...sections.slice(openSections).flatMap((section) => metricBlocks(section, names)),
      ...metricRemarks(sections),
    ]),
    ...folded("Details", [
      ...partTables(report, shown).flatMap(tableBlocks),
      ...ofEach((model) => detailTables(model, isOnlyModel).flatMap(tableBlocks)),
    ]),
    ...folded("Worst rows", ofEach(outlierBlocks)),
    ...(verdict !== undefined && detailed.length < models.length
      ? [markdownText(`Findings and rows are given for ${describeFeatured(report, detailed[0], detailed.length)}.`)]
      : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
