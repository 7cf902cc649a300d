import type { Breakdown, Group } from "../../src/core/report/report";
import { counted, formatCount } from "../../src/format/numbers";
import { metricsAsColumns, SummaryTable, type Column } from "./summary-table";

/** As many as fit across a page. A click on a group gives all the others. */
const SHOWN_METRICS = ["rmse", "mae", "bias", "mape", "r2", "mase", "coverage"];

interface GroupProps<Row> {
  heading: string;
  groups: Row[];
  columns: Column<Row>[];
  onPick?: (group: Group) => void;
}

export function GroupTable<Row extends Group>({ heading, groups, columns, onPick }: GroupProps<Row>) {
  return (
    <SummaryTable
      heading={heading}
      rows={groups}
      labelOf={({ label }) => label}
      columns={[{ title: "Rows", text: ({ rows }) => formatCount(rows) }, ...columns]}
      onPick={onPick}
    />
  );
}

export function BreakdownTable({ breakdown, onPick }: { breakdown: Breakdown; onPick?: (group: Group) => void }) {
  const { groups, omitted } = breakdown;
  return (
    <>
      <GroupTable heading="Group" groups={groups} columns={metricsAsColumns(groups, SHOWN_METRICS)} onPick={onPick} />
      {omitted > 0 && <p class="explanation">Not shown: {counted(omitted, "group")} with less total squared error.</p>}
    </>
  );
}
