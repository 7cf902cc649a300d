import type { Choices, Condition } from "../src/core/choices/choices";

type Bound = number | undefined;

function tighter(pick: (...values: number[]) => number, ...bounds: Bound[]): Bound {
  const given = bounds.filter((bound) => bound !== undefined);
  return given.length > 0 ? pick(...given) : undefined;
}

/** `next` picks from the rows that `earlier` left, so a label needs nothing added. */
function within(earlier: Condition, next: Condition): Condition {
  if ("level" in next) return next;
  if ("level" in earlier) return earlier;
  return {
    column: next.column,
    above: tighter(Math.max, earlier.above, next.above),
    atMost: tighter(Math.min, earlier.atMost, next.atMost),
  };
}

/** Narrows the filter to a group of its rows, keeping one condition for each column. */
export function withConditions(choices: Choices, added: Condition[]): Choices {
  const byColumn = new Map<string, Condition>();
  for (const condition of [...(choices.filter ?? []), ...added]) {
    const earlier = byColumn.get(condition.column);
    byColumn.set(condition.column, earlier ? within(earlier, condition) : condition);
  }
  return { ...choices, filter: [...byColumn.values()] };
}

export function withoutCondition(choices: Choices, removed: Condition): Choices {
  const filter = choices.filter?.filter((condition) => condition !== removed);
  return { ...choices, filter: filter?.length ? filter : undefined };
}
