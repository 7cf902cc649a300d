import type { Metrics } from "../../src/core/report/report";
import { metricTable } from "../../src/format/metric-table";
import { moveFocusByArrows } from "./arrow-keys";

interface Heading {
  title: string;
  meaning?: string;
  /** What a table that can be sorted knows the column by. */
  id?: string;
}

export interface Sorting {
  /** The `id` of the column that the rows are in order of. */
  by: string;
  isDescending: boolean;
  /** The `id` of the column of labels. */
  labelsId: string;
  onSort: (id: string) => void;
}

export interface Column<Row> extends Heading {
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
  sorting?: Sorting;
}

/** Labelled rows of numbers. */
export function SummaryTable<Row>({ heading, rows, labelOf, columns, onPick, sorting }: Props<Row>) {
  const longest = columns.map(({ bar }) => (bar ? Math.max(...rows.map(bar)) : 0));
  return (
    <div class="scroller">
      <table class={onPick ? "summary pickable" : "summary"} onKeyDown={moveFocusByArrows}>
        <thead>
          <tr>
            <ColumnHeading title={heading} id={sorting?.labelsId} sorting={sorting} />
            {columns.map(({ title, meaning, id, bar }, place) => (
              <ColumnHeading key={place} {...{ title, meaning, id, sorting }} look={bar ? "number barred" : "number"} />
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
              {columns.map(({ text, detail, bar }, place) => (
                <td key={place} class={bar ? "number barred" : "number"} title={detail?.(row, index)}>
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

function ColumnHeading({ title, meaning, id, look, sorting }: Heading & { look?: string; sorting?: Sorting }) {
  const direction = sorting?.isDescending ? "descending" : "ascending";
  return (
    <th class={look} title={meaning} aria-sort={sorting && sorting.by === id ? direction : undefined}>
      {sorting && id ? (
        <button class="sorter" onClick={() => sorting.onSort(id)}>
          {title}
        </button>
      ) : (
        title
      )}
    </th>
  );
}

/** A column for each metric that the rows have, or for those of `ids` in that order. `barred` gets bars, if it is a size of error. */
export function metricsAsColumns(rows: { metrics: Metrics }[], ids?: string[], barred = "rmse"): Column<unknown>[] {
  const all = metricTable(rows.map(({ metrics }) => metrics)).flatMap((section) => section.rows);
  const chosen = ids?.flatMap((id) => all.filter(({ metric }) => metric.id === id)) ?? all;
  return chosen.map(({ metric, cells }) => ({
    id: metric.id,
    title: metric.label,
    meaning: metric.meaning,
    text: (_, index) => cells[index].text,
    detail: (_, index) => cells[index].remark,
    bar: metric.id === barred && metric.better === "lower" ? (_, index) => cells[index].value ?? 0 : undefined,
  }));
}
