import { gather, groupPositions } from "../../core/data/positions";
import { sortedPositions } from "../../core/statistics/ranks";
import type { CarriedValues } from "./carried-values";

/** Rows of the table, where undefined stands for all of them, in file order. */
export type Rows = Uint32Array | undefined;

/** Sorts rows into `groups` groups, keeping their order. The groups are views of one array. */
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
  private readonly arranged = new Map<Rows, Rows>();

  constructor(
    private readonly roles: CarriedValues,
    private readonly seriesCount: number,
    private readonly rowCount: number,
  ) {}

  arrange(rows: Rows): Rows {
    if (!this.arranged.has(rows)) this.arranged.set(rows, this.isArranged(rows) ? rows : this.sorted(rows));
    return this.arranged.get(rows);
  }

  private isArranged(rows: Rows): boolean {
    const { order, series } = this.roles;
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
    const { order, series } = this.roles;
    const groups = groupRows(rows, this.rowCount, this.seriesCount, (row) => series?.[row] ?? 0);
    // The series of a panel mostly have the same times in the same order, so one sort serves them all.
    let last: { times: Float64Array; sorted: Uint32Array } | undefined;
    for (const group of groups) {
      if (!order || this.isArranged(group)) continue;
      if (!last || !hasTimes(group, order, last.times)) {
        const times = gather(order, group);
        last = { times, sorted: sortedPositions(times) };
      }
      const unsorted = group.slice();
      for (let at = 0; at < group.length; at++) group[at] = unsorted[last.sorted[at]];
    }
    return new Uint32Array(groups[0].buffer);
  }
}

function hasTimes(rows: Uint32Array, order: Float64Array, times: Float64Array): boolean {
  if (rows.length !== times.length) return false;
  for (let at = 0; at < rows.length; at++) if (order[rows[at]] !== times[at]) return false;
  return true;
}
