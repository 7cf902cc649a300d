import { toCell, type MetricDescription } from "../../src/format/metric-table";
import { rivalColumns, type MetricColumn } from "../../src/format/part-tables";
import type { Part, SideBySide } from "../../src/format/parts";
import { shortName } from "../../src/format/short-name";
import { mainMetricColumns, ROWS_COLUMN } from "./breakdown-table";
import { SummaryTable, type Column } from "./summary-table";

/** The characters of a model's name that leave room for other models' columns. */
const HEADING_LENGTH = 24;

export function columnOf<Row>(metric: MetricDescription, { title, metricsOf }: MetricColumn<Row>): Column<Row> {
  const cell = (row: Row) => toCell(metric, metricsOf(row)?.[metric.id]);
  return {
    title,
    text: (row) => cell(row).text,
    detail: (row) => (cell(row).value === null ? cell(row).remark : undefined),
  };
}

interface Props<Kind extends Part> {
  heading: string;
  parts: SideBySide<Kind>;
  metric: MetricDescription;
  /** After the others. */
  more?: Column<Kind>[];
  onPick?: (part: SideBySide<Kind>["rows"][number]) => void;
}

/** Horizons or folds: several models side by side by one metric, or a lone model's main metrics. */
export function PartTable<Kind extends Part>({ heading, parts, metric, more = [], onPick }: Props<Kind>) {
  const { models, rows, omission } = parts;
  const own = models.length > 1 ? [] : mainMetricColumns(rows, metric.id);
  const names = models.map(({ name }) => name);
  const rivals = rivalColumns(parts, metric).map((column) => ({
    ...columnOf(metric, column),
    title: shortName(column.title, names, HEADING_LENGTH),
    meaning: column.title,
  }));
  return (
    <>
      <SummaryTable
        heading={heading}
        rows={rows}
        labelOf={({ label }) => label}
        columns={[ROWS_COLUMN, ...own, ...rivals, ...more]}
        onPick={onPick}
      />
      {omission && <p class="explanation">{omission}.</p>}
    </>
  );
}
