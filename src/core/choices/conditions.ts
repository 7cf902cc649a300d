import { InputError } from "../report/outcome";
import { quoted } from "../report/words";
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

/** Reads `region=north`, `age>75` or `age<=30`. The table's `names` tell where one such as `age>=65` ends. */
export function parseCondition(text: string, names: string[]): Condition {
  const named = names
    .filter((name) => text.toLowerCase().startsWith(name.toLowerCase()) && /^\s*(<=|>|=)/.test(text.slice(name.length)))
    .reduce((longest, name) => Math.max(longest, name.length), 0);
  const [, column, sign, value] = new RegExp(`^(.{${named || "1,"}}?)\\s*(<=|>|=)\\s*(.*)$`, "s").exec(text) ?? [];
  if (sign === "=" && (named > 0 || !/[<>!]$/.test(column))) return { column, level: value };
  if (sign !== "=" && value && Number.isFinite(Number(value)))
    return { column, [sign === ">" ? "above" : "atMost"]: Number(value) };
  throw new InputError(`--where takes COLUMN=LABEL, COLUMN>NUMBER or COLUMN<=NUMBER, not ${quoted(text)}.`);
}
