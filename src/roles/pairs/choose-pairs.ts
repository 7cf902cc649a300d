import type { Options } from "../../core/choices/choices";
import { InputError, MissingColumnError, type ColumnQuestion } from "../../core/report/outcome";
import { quoted } from "../../core/report/words";
import type { Profile } from "../../readers/cells/profile";
import { findCandidates } from "./candidates";
import { describeUnusable, explainChoice, explainDoubt, listNames } from "./explanations";
import { keepRoles } from "./kept-pairs";
import { NAMED, type Role } from "./name-evidence";
import { means, wordsOf } from "../../core/names/names";
import { pairColumns } from "./pairing";

export interface Roles {
  pairs: { actual: Profile; predicted: Profile }[];
  /** One sentence on what was chosen, and why. */
  reason: string;
  /** Whether the pairs are those of the last version, against a fresh guess. */
  isKept?: boolean;
}

const PREVIEW_VALUES = 5;
const NAMES_IN_MESSAGE = 40;
const ROLES: Role[] = ["actual", "predicted"];

export function firstValues({ cells }: Profile): string[] {
  return cells.filter(Boolean).slice(0, PREVIEW_VALUES);
}

export function columnQuestion(columns: Profile[], pairs: Roles["pairs"] = []): ColumnQuestion | undefined {
  const numeric = columns.filter(({ kind }) => kind === "number");
  if (numeric.length < 2) return undefined;
  const actual = pairs.at(0)?.actual;
  return {
    kind: "columns",
    candidates: numeric.map((column) => ({ name: column.name, values: firstValues(column) })),
    guess: {
      actual: actual?.name,
      predicted: pairs.filter((pair) => pair.actual === actual).map(({ predicted }) => predicted.name),
    },
  };
}

export function findColumn(columns: Profile[], name: string): Profile {
  const loose = (text: string) => text.trim().normalize().toLowerCase();
  const alike = columns.filter((column) => loose(column.name) === loose(name));
  const found = columns.find((column) => column.name === name) ?? (alike.length === 1 ? alike[0] : undefined);
  if (found) return found;
  throw new MissingColumnError(
    name,
    `There is no column ${quoted(name)}. The columns are ${listNames(columns, NAMES_IN_MESSAGE)}.`,
    columnQuestion(columns),
  );
}

/** Decides which columns are actual values and which predict them. Throws the question when it cannot tell. */
export function chooseRoles(columns: Profile[], options: Options): Roles {
  const isGuess = options.actual === undefined && !options.predicted?.length;
  const guess = (actual?: string) => guessRoles(columns, actual === undefined ? options : { ...options, actual });
  return isGuess && options.earlier ? keepRoles(columns, options.earlier, guess) : guess();
}

function guessRoles(columns: Profile[], options: Options): Roles {
  const { actual, predicted } = chosenColumns(columns, options);
  const candidates = findCandidates(columns, options.conventions ?? {}, [...(actual ? [actual] : []), ...predicted]);
  const fixed = {
    actual: candidates.find(({ column }) => column === actual),
    predicted: predicted.length > 0 ? candidates.filter(({ column }) => predicted.includes(column)) : undefined,
  };
  const { pairs, isSure } = pairColumns(candidates, fixed);
  const roles = pairs.map((pair) => ({ actual: pair.actual.column, predicted: pair.predicted.column }));

  // While a column that is named for a role has no numbers, no stand-in is taken unasked.
  const unusable = ROLES.filter(
    (role) => !fixed[role] && (!isSure || pairs.some((pair) => pair[`${role}Name`] < NAMED)),
  )
    .flatMap((role) => columns.find((column) => isUnusableFor(role, column)) ?? [])
    .slice(0, 1);
  if (isSure && unusable.length === 0) return { pairs: roles, reason: explainChoice(pairs, fixed) };
  const message = [...unusable.map(describeUnusable), explainDoubt(columns, pairs, fixed)].join(" ");
  const lacksTruth = unusable.length === 0 && columns.some(({ kind }) => kind === "number");
  throw new InputError(message, columnQuestion(columns, roles) ?? (lacksTruth ? { kind: "truth" } : undefined));
}

function chosenColumns(columns: Profile[], options: Options): { actual?: Profile; predicted: Profile[] } {
  const actual = options.actual === undefined ? undefined : findColumn(columns, options.actual);
  const predicted = [...new Set(options.predicted?.map((name) => findColumn(columns, name)))];
  if (actual && predicted.includes(actual)) {
    throw new InputError(
      `${quoted(actual.name)} cannot be both the actual and the predicted column.`,
      columnQuestion(columns),
    );
  }
  const text = [actual, ...predicted].find((column) => column?.kind === "text");
  if (text) throw new InputError(describeUnusable(text), columnQuestion(columns));
  return { actual, predicted };
}

function isUnusableFor(role: Role, { kind, name }: Profile): boolean {
  if (kind === "number") return false;
  const words = wordsOf(name);
  const isEmptyTarget = role === "actual" && kind === "empty" && words.length === 1 && means(words, "likelyActual");
  return (means(words, role) || isEmptyTarget) && !means(words, "bookkeeping", "derived");
}
