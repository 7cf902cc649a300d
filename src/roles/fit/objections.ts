import type { LeftOut } from "../../core/report/fit-report";
import { dateStyleOf } from "../../readers/cells/dates";
import type { Profile } from "../../readers/cells/profile";
import { levelsOf } from "../columns";
import { isIdentifier } from "../features";

export const MAX_LEVELS = 50;
export const TOO_MANY_LEVELS = `has more than ${MAX_LEVELS} different labels`;

/** Why a column is no feature unless it is asked for. */
export function objectionTo(column: Profile): string | undefined {
  if (column.kind === "empty") return "has no values";
  if (column.kind === "text" && dateStyleOf(column.cells)) return "holds dates";
  if (isIdentifier(column)) return column.kind === "text" ? "is an id or free text" : "is an id";
  if (column.kind === "text" && levelsOf(column).length > MAX_LEVELS) return TOO_MANY_LEVELS;
  const filled = column.kind === "number" ? column.values.filter(Number.isFinite) : column.cells.filter(Boolean);
  return 2 * filled.length < column.cells.length ? "is missing in most rows" : undefined;
}

/** Keeps the items that have no objection, and adds the others to `leftOut`. */
export function sift<Item extends { name: string }>(
  items: Item[],
  objection: (item: Item) => string | undefined,
  leftOut: LeftOut[],
): Item[] {
  return items.filter((item) => {
    const reason = objection(item);
    if (reason) leftOut.push({ name: item.name, reason });
    return !reason;
  });
}
