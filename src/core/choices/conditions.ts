import type { Condition } from "./choices";

/** "region = north", "age > 75", "2 < rooms ≤ 4 and city has no value". */
export function describeFilter(conditions: Condition[]): string {
  return conditions.map(describe).join(" and ");
}

function describe(condition: Condition): string {
  const { column } = condition;
  if ("level" in condition) return condition.level === "" ? `${column} has no value` : `${column} = ${condition.level}`;
  const { above, atMost } = condition;
  if (atMost === undefined) return above === undefined ? `${column} has a value` : `${column} > ${above}`;
  return above === undefined ? `${column} ≤ ${atMost}` : `${above} < ${column} ≤ ${atMost}`;
}
