/**
 * A part that a column may play besides being scored. Its option, its control, the chat tool's input, what is
 * remembered and the report's `columns` all follow from its entry here. Views bundle this file, so the guesses,
 * which are large, are listed in `src/roles/guess/guesses.ts`.
 */
export interface Role {
  caption: string;
  /** Follows "The column" in the help. */
  meaning: string;
  readAs: "labels" | "ids" | "splits" | "times" | "steps" | "weights";
  /** Whether several columns, named with commas between, can make one. */
  takesSeveral?: boolean;
  isGuessed: boolean;
  /** Whether the scored rows carry its values, as a field of `Observations`. The other roles only choose rows. */
  isCarried: boolean;
  /** Whether its columns still count as features in the search for segments. */
  staysFeature?: boolean;
  /** Whether it is offered only for a table in time order. */
  isOfForecasts?: boolean;
}

const DEFINITIONS = {
  order: {
    caption: "Order",
    meaning: "of dates or numbers that gives the time order",
    readAs: "times",
    takesSeveral: true,
    isGuessed: true,
    isCarried: true,
  },
  series: {
    caption: "Series",
    meaning: "that names each row's series",
    readAs: "labels",
    takesSeveral: true,
    isGuessed: true,
    isCarried: true,
    staysFeature: true,
  },
  cutoff: {
    caption: "Cutoff",
    meaning: "that says when each forecast was made",
    readAs: "times",
    isGuessed: true,
    isCarried: true,
    isOfForecasts: true,
  },
  horizon: {
    caption: "Horizon",
    meaning: "that says how many steps ahead each forecast is",
    readAs: "steps",
    isGuessed: true,
    isCarried: true,
    isOfForecasts: true,
  },
  group: {
    caption: "Group",
    meaning: "of ids whose rows are not independent",
    readAs: "ids",
    takesSeveral: true,
    isGuessed: true,
    isCarried: true,
    staysFeature: true,
  },
  fold: {
    caption: "Fold",
    meaning: "that names each row's fold",
    readAs: "labels",
    takesSeveral: true,
    isGuessed: true,
    isCarried: true,
    staysFeature: true,
  },
  // A column called "weight" is often a feature.
  weight: { caption: "Weight", meaning: "of sample weights", readAs: "weights", isGuessed: false, isCarried: true },
  split: { caption: "Split", meaning: "of train/test labels", readAs: "splits", isGuessed: true, isCarried: false },
  modelColumn: {
    caption: "Model column",
    meaning: "that names each row's model, in a long table",
    readAs: "labels",
    isGuessed: true,
    isCarried: false,
  },
} as const;

export type RoleName = keyof typeof DEFINITIONS;
type RolesWith<Traits> = { [Name in RoleName]: (typeof DEFINITIONS)[Name] extends Traits ? Name : never }[RoleName];
export type GuessedRole = RolesWith<{ isGuessed: true }>;
export type CarriedRole = RolesWith<{ isCarried: true }>;
export type ByRole<Value> = { [Name in RoleName]?: Value };

export const ROLES: Record<RoleName, Role> = DEFINITIONS;
export const ROLE_NAMES = Object.keys(ROLES) as RoleName[];
export const CARRIED_ROLES = ROLE_NAMES.filter((role): role is CarriedRole => ROLES[role].isCarried);

export function byRole<Value>(valueOf: (role: RoleName) => Value | undefined): ByRole<Value> {
  return Object.fromEntries(ROLE_NAMES.map((role) => [role, valueOf(role)]));
}

/** Its name on the command line: `model-column`. */
export function optionOf(role: RoleName): string {
  return role.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function describeRole(role: RoleName): string {
  const { meaning, takesSeveral, isGuessed } = ROLES[role];
  return `The column ${meaning}${takesSeveral ? "; or several, as a,b" : ""}${isGuessed ? "" : "; never guessed"}`;
}

/** The columns that a role's choice names. A column may have a comma in its own name. */
export function namesIn(role: RoleName, choice: string, isColumn: (name: string) => boolean): string[] {
  return ROLES[role].takesSeveral && !isColumn(choice) ? choice.split(",") : [choice];
}
