import { spreadOf } from "../../core/metrics/extent";
import { groupPositions } from "../../core/data/observations";
import { sortedBy } from "../../core/statistics/ranks";
import { counted, quoted } from "../../core/report/words";
import type { Layout } from "../columns/layout";

/** Rows of the table, where undefined stands for all of them, in file order. */
export type Rows = Uint32Array | undefined;

/** Deals rows out to `groups` groups, keeping their order. The groups are views of one array. */
export function groupRows(
  rows: Rows,
  rowCount: number,
  groups: number,
  groupOf: (row: number) => number,
): Uint32Array[] {
  if (!rows) return groupPositions(rowCount, groups, groupOf);
  const grouped = groupPositions(rows.length, groups, (position) => groupOf(rows[position]));
  for (const group of grouped) group.forEach((position, at) => (group[at] = rows[position]));
  return grouped;
}

/** Puts rows in the order in which steps join them: by series, and then stably by time. */
export class RowOrder {
  /** For each row of the table. A row with no time takes that of the row before, and those with no series form one more. */
  readonly order: Float64Array | undefined;
  readonly series: Float64Array | undefined;
  readonly notes: string[] = [];
  private readonly seriesCount: number;
  private readonly arranged = new Map<Rows, Rows>();

  constructor(
    { order, series }: Layout,
    private readonly rowCount: number,
  ) {
    this.seriesCount = (series?.levels?.length ?? 0) + 1;
    this.series = series?.values.includes(NaN)
      ? series.values.map((code) => (code >= 0 ? code : this.seriesCount - 1))
      : series?.values;
    const hasGaps = order && !Number.isFinite(spreadOf(order.values).offset);
    const lacking = hasGaps ? order.values.filter((moment) => !Number.isFinite(moment)).length : 0;
    this.order = order && (lacking > 0 ? carriedForward(order.values) : order.values);
    if (order && lacking > 0) {
      this.notes.push(
        `${counted(lacking, "row has", "rows have")} no usable time in ${quoted(order.name)}, and so took that of the row above.`,
      );
    }
  }

  arrange(rows: Rows): Rows {
    if (!this.arranged.has(rows)) this.arranged.set(rows, this.isArranged(rows) ? rows : this.sorted(rows));
    return this.arranged.get(rows);
  }

  private isArranged(rows: Rows): boolean {
    const { order, series } = this;
    if (!order && !series) return true;
    for (let at = 1; at < (rows?.length ?? this.rowCount); at++) {
      const before = rows ? rows[at - 1] : at - 1;
      const row = rows ? rows[at] : at;
      if (series && series[row] !== series[before] ? series[row] < series[before] : order && order[row] < order[before])
        return false;
    }
    return true;
  }

  private sorted(rows: Rows): Uint32Array {
    const { order, series } = this;
    const groups = groupRows(rows, this.rowCount, this.seriesCount, (row) => series?.[row] ?? 0);
    for (const group of groups) if (order && !this.isArranged(group)) group.set(sortedBy(order, group));
    return new Uint32Array(groups[0].buffer);
  }
}

function carriedForward(values: Float64Array): Float64Array {
  let last = values.find(Number.isFinite) ?? 0;
  return values.map((value) => (Number.isFinite(value) ? (last = value) : last));
}
