import { describeFilter } from "../../core/choices/conditions";
import { positionsWhere } from "../../core/data/positions";
import type { RowCounts } from "../../core/report/report";
import { counted } from "../../core/report/words";
import type { Layout } from "../columns/layout";
import type { ModelRows, Selection } from "./selection";
import { splitNoun } from "./splits";
import type { UsableRows } from "./usable-rows";

/** The table's counts, with what the filter and the rows left out leave of it. */
export function rowCounts({ counts, used }: UsableRows, { isSelected }: Selection, whole?: Selection): RowCounts {
  const countOf = (test: typeof isSelected) =>
    test ? (used?.filter(test) ?? positionsWhere(counts.read, test)).length : counts.used;
  if (!isSelected) return counts;
  const selected = countOf(isSelected);
  return { ...counts, selected, leftOut: whole && countOf(whole.isSelected) - selected };
}

/** "the 99 test rows where region = north". Undefined when a model's numbers are simply those of the table. */
export function scopeOf({ data, splits }: ModelRows, { filter }: Layout, { leftOut }: RowCounts): string | undefined {
  const split =
    splits && (splits.length > 1 || splits[0].name === "train" || filter.length > 0) ? splits[0].name : undefined;
  if (split === undefined && filter.length === 0 && !leftOut) return undefined;
  const where = filter.length > 0 ? ` where ${describeFilter(filter.map(({ condition }) => condition))}` : "";
  const without = leftOut ? ` (${counted(leftOut, "row")} left out)` : "";
  return `the ${counted(data.actual.length, splitNoun(split))}${where}${without}`;
}
