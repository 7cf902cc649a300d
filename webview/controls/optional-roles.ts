import type { Choices } from "../../src/core/choices/choices";
import type { ColumnChoice } from "../../src/core/report/report";

/** The roles that a table need not fill, with their captions. */
export const OPTIONAL_ROLES = [
  ["order", "Order"],
  ["series", "Series"],
  ["weight", "Weight"],
  ["split", "Split"],
  ["modelColumn", "Model column"],
] as const;

export type OptionalRole = (typeof OPTIONAL_ROLES)[number][0];

/** Leaving a role empty takes null, or it would be guessed again. The weight is never guessed. */
export function withRole(choices: Choices, role: OptionalRole, column: string | undefined): Choices {
  return role === "weight" ? { ...choices, weight: column } : { ...choices, [role]: column ?? null };
}

/** The column in a role: the one just chosen, which the report may not have caught up with, or else the report's. */
export function columnInRole(role: OptionalRole, choices: Choices, columns: ColumnChoice): string | undefined {
  const chosen = choices[role];
  return chosen === null ? undefined : (chosen ?? columns[role]);
}
