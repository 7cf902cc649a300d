import type { Choices } from "../../src/core/choices/choices";
import type { ColumnChoice } from "../../src/core/report/report";
import { ROLES, type RoleName } from "../../src/format/roles";

/** Leaving a role empty takes null, or it would be guessed again. */
export function withRole(choices: Choices, role: RoleName, column: string | undefined): Choices {
  return { ...choices, [role]: column ?? (ROLES[role].isGuessed ? null : undefined) };
}

/** The column in a role: the one just chosen, which the report may not have caught up with, or else the report's. */
export function columnInRole(role: RoleName, choices: Choices, columns: ColumnChoice): string | undefined {
  const chosen = choices[role];
  return chosen === null ? undefined : (chosen ?? columns[role]);
}
