import type { Breakdown, Group, Metrics } from "../../src/core/report/report";
import { counted, formatCount } from "../../src/format/numbers";
import { describeUnshownSeries } from "../../src/format/series-text";
import { metricsAsColumns, SummaryTable, type Column, type Sorting } from "./summary-table";

/** As many as fit across a page. A click on a group gives all the others. */
const SHOWN_METRICS = ["rmse", "mae", "bias", "mape", "r2", "mase", "coverage"];

/** The main metrics of some groups of rows. `leading` comes first, and gets the bars. */
export function mainMetricColumns(groups: { metrics: Metrics }[], leading = "rmse"): Column<unknown>[] {
  return metricsAsColumns(groups, [...new Set([leading, ...SHOWN_METRICS])], leading);
}

export const ROWS_COLUMN: Column<{ rows: number }> = {
  id: "rows",
  title: "Rows",
  text: ({ rows }) => formatCount(rows),
};

interface GroupProps<Row> {
  heading: string;
  groups: Row[];
  columns: Column<Row>[];
  onPick?: (group: Group) => void;
  sorting?: Sorting;
}

export function GroupTable<Row extends Group>({ heading, groups, columns, onPick, sorting }: GroupProps<Row>) {
  return (
    <SummaryTable
      heading={heading}
      rows={groups}
      labelOf={({ label }) => label}
      columns={[ROWS_COLUMN, ...columns]}
      onPick={onPick}
      sorting={sorting}
    />
  );
}

export function BreakdownTable({ breakdown, onPick }: { breakdown: Breakdown; onPick?: (group: Group) => void }) {
  const { groups, omitted, sortedBy } = breakdown;
  const unshown = sortedBy
    ? describeUnshownSeries(breakdown)
    : `Not shown: ${counted(omitted, "group")} with less total squared error.`;
  return (
    <>
      <GroupTable heading="Group" groups={groups} columns={mainMetricColumns(groups, sortedBy)} onPick={onPick} />
      {omitted > 0 && <p class="explanation">{unshown}</p>}
    </>
  );
}
