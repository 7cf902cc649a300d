import type { Metrics } from "../../src/core/report/report";
import { metricTable } from "../../src/format/metric-table";
import { moveFocusByArrows } from "./arrow-keys";

export interface Column<Row> {
  title: string;
  meaning?: string;
  text: (row: Row, index: number) => string;
  /** More about a cell, shown on hover. */
  detail?: (row: Row, index: number) => string | undefined;
  /** A size from 0 up, drawn as a bar after the text. */
  bar?: (row: Row, index: number) => number;
}

interface Props<Row> {
  /** What the labels are. */
  heading: string;
  rows: Row[];
  labelOf: (row: Row) => string;
  columns: Column<Row>[];
  onPick?: (row: Row) => void;
}

/** Labelled rows of numbers. */
export function SummaryTable<Row>({ heading, rows, labelOf, columns, onPick }: Props<Row>) {
  const longest = columns.map(({ bar }) => (bar ? Math.max(...rows.map(bar)) : 0));
  return (
    <div class="scroller">
      <table class={onPick ? "summary pickable" : "summary"} onKeyDown={moveFocusByArrows}>
        <thead>
          <tr>
            <th>{heading}</th>
            {columns.map(({ title, meaning, bar }) => (
              <th key={title} class={bar ? "number barred" : "number"} title={meaning}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} onClick={() => onPick?.(row)}>
              <th scope="row" title={labelOf(row)}>
                {/* A key press on the button reaches the row as a click. */}
                {onPick ? (
                  <button class="link" tabIndex={index === 0 ? 0 : -1}>
                    {labelOf(row)}
                  </button>
                ) : (
                  labelOf(row)
                )}
              </th>
              {columns.map(({ title, text, detail, bar }, place) => (
                <td key={title} class={bar ? "number barred" : "number"} title={detail?.(row, index)}>
                  {text(row, index)}
                  {bar && <span class="bar" style={{ "--share": String(bar(row, index) / longest[place] || 0) }} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A column for each metric that the rows have, or for those of `ids` in that order. RMSE gets the bars. */
export function metricsAsColumns(rows: { metrics: Metrics }[], ids?: string[]): Column<unknown>[] {
  const all = metricTable(rows.map(({ metrics }) => metrics)).flatMap((section) => section.rows);
  const chosen = ids?.flatMap((id) => all.filter(({ metric }) => metric.id === id)) ?? all;
  return chosen.map(({ metric, cells }) => ({
    title: metric.label,
    meaning: metric.meaning,
    text: (_, index) => cells[index].text,
    detail: (_, index) => cells[index].remark,
    bar: metric.id === "rmse" ? (_, index) => cells[index].value ?? 0 : undefined,
  }));
}
