import type { Choices } from "../../src/core/choices/choices";
import type { ColumnChoice } from "../../src/core/report/report";
import { quoted } from "../../src/format/numbers";
import { namesIn, ROLE_NAMES, ROLES, type RoleName } from "../../src/format/roles";

/** Leaving a role empty takes null, or it would be guessed again. */
export function withRole(choices: Choices, role: RoleName, column: string | undefined): Choices {
  return { ...choices, [role]: column ?? (ROLES[role].isGuessed ? null : undefined) };
}

/** The column in a role: the one just chosen, which the report may not have caught up with, or else the report's. */
export function columnInRole(role: RoleName, choices: Choices, columns: ColumnChoice): string | undefined {
  const chosen = choices[role];
  return chosen === null ? undefined : (chosen ?? columns[role]);
}

/** What only forecasts have is offered for a table in time order, and wherever it is in use. */
export function isOfferedForForecasts(value: unknown, choices: Choices, columns: ColumnChoice): boolean {
  return value !== undefined || columnInRole("order", choices, columns) !== undefined;
}

export function offeredRoles(choices: Choices, columns: ColumnChoice): RoleName[] {
  return ROLE_NAMES.filter(
    (role) =>
      !ROLES[role].isOfForecasts || isOfferedForForecasts(columnInRole(role, choices, columns), choices, columns),
  );
}

/** What is in use, but goes unsaid in the line on the table's structure: "weight: size". */
export function unstatedChoices(choices: Choices, columns: ColumnChoice): string[] {
  const { all, structure = "" } = columns;
  const roles = ROLE_NAMES.flatMap((role) => {
    const column = columnInRole(role, choices, columns);
    if (column === undefined) return [];
    const names = namesIn(role, column, (name) => all.includes(name));
    return names.every((name) => structure.includes(quoted(name)))
      ? []
      : `${ROLES[role].caption.toLowerCase()}: ${column}`;
  });
  return choices.season === undefined ? roles : [...roles, `season: ${choices.season}`];
}
