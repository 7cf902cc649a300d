import type { RoleChoices } from "../core/choices/choices";
import { namesIn, ROLE_NAMES, ROLES, type ByRole, type RoleName } from "../core/choices/roles";
import { unlessRefused } from "../core/report/outcome";
import type { Profile } from "../readers/cells/profile";
import { findColumn } from "./columns";
import { GUESSES, guessOf, type Guess, type Guessing } from "./guess/guesses";

/** The columns that may fill a role. */
export interface Assignment {
  /** Likeliest first. Unless the role was chosen, the whole columns decide between them. */
  readings: Profile[][];
  isChosen: boolean;
}

export interface Assignments {
  roles: ByRole<Assignment>;
  /** The roles that come from the last version, against a fresh guess. */
  kept: RoleChoices;
  notes: string[];
}

export const SETTLING_ORDER = [
  ...ROLE_NAMES.filter((role) => !ROLES[role].isGuessed),
  ...(Object.keys(GUESSES) as RoleName[]),
];

export const nameOf = (columns: { name: string }[]) => columns.map(({ name }) => name).join(",");

/** The columns that a role's choice names. */
export function chosenFor(role: RoleName, choice: string, columns: Profile[]): Profile[] {
  const isColumn = (name: string) => unlessRefused(() => findColumn(columns, name)) !== undefined;
  return [...new Set(namesIn(role, choice, isColumn).map((name) => findColumn(columns, name)))];
}

/** Fills each role as chosen; or as in the last version, while those columns exist; or by its guess. */
export function assignRoles(
  columns: Profile[],
  table: Pick<Guessing, "pairs" | "isOwn">,
  choices: RoleChoices,
  earlier: ByRole<string> = {},
): Assignments {
  const scored = table.pairs.flatMap(({ actual, predicted }) => [actual, predicted]);
  const unscored = columns.filter((column) => !scored.includes(column));
  const found: Assignments = { roles: {}, kept: {}, notes: [] };
  const taken = new Map<RoleName, Profile[]>();

  function guessed(role: RoleName, guess: Guess): Profile[][] {
    const busy = [...taken.values()].flat();
    const free = unscored.filter((column) => !busy.includes(column));
    const readings = guess.readings({ ...table, free, columnsOf: (other) => taken.get(other) ?? [] });
    const lastName = guess.isRenewed ? undefined : earlier[role];
    const last = lastName === undefined ? undefined : unlessRefused(() => chosenFor(role, lastName, unscored));
    if (!last) return readings;
    if (nameOf(last) !== nameOf(readings.at(0) ?? [])) found.kept[role] = nameOf(last);
    return [last];
  }

  const isGiven = (role: RoleName) => +(typeof choices[role] === "string");
  for (const role of SETTLING_ORDER.toSorted((a, b) => isGiven(b) - isGiven(a))) {
    const [choice, guess] = [choices[role], guessOf(role)];
    const isChosen = typeof choice === "string";
    const readings = isChosen
      ? [chosenFor(role, choice, columns)]
      : choice === null || !guess
        ? []
        : guessed(role, guess);
    taken.set(role, readings.flat());
    const objections = isChosen ? [] : readings.flat().flatMap((column) => guess?.objection?.(column) ?? []);
    found.notes.push(...objections);
    if (readings.length > 0 && objections.length === 0) found.roles[role] = { readings, isChosen };
  }
  return found;
}
