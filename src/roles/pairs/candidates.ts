import type { Conventions } from "../../core/choices/choices";
import { isPercentile, means, readNames, wordsOf, type Word } from "../../core/names/names";
import type { Meaning } from "../../core/names/vocabulary";
import type { Profile } from "../../readers/cells/profile";
import { countsUp, isBoundOf, meanDigits, ROWS_TO_CONFIRM } from "./value-evidence";

export type Side = "actual" | "predicted";

/** A numeric column, with what can be said of it before it is paired. */
export interface Candidate {
  column: Profile;
  words: Word[];
  /** What is left of the name without its role words: the `load` of `true_load`. */
  subject: string[];
  /** The role that the team's conventions give it. */
  convention?: Side;
  /** The column that this one is the error, spread or bound of, by its name. */
  base?: Candidate;
  /** Whether other columns give this one's error, spread or bounds. */
  hasCompanions: boolean;
  /** The columns named as errors, one of which may be this one's. */
  errors: Profile[];
  isRowNumber: boolean;
  digits: number;
}

/** The columns that the user has chosen. */
export interface Fixed {
  actual?: Candidate;
  predicted?: Candidate[];
}

/** Keeps a table of many models and their errors quick. */
const MAX_ERROR_COLUMNS = 6;
const ROLE_MEANINGS: Meaning[] = ["actual", "predicted", "method", "likelyPredicted", "eitherRole", "filler"];

export function matchesAny(name: string, patterns: string[] = []): boolean {
  const literal = (text: string) => text.replace(/[\\^$.+?()[\]{}|]/g, "\\$&");
  return patterns.some((pattern) =>
    new RegExp(`^${pattern.trim().split("*").map(literal).join(".*")}$`, "is").test(name),
  );
}

const keyOf = (words: Word[]) =>
  words
    .map(({ text }) => text)
    .sort()
    .join(" ");

/** `kept` columns stay even when the conventions ignore them. */
export function findCandidates(columns: Profile[], conventions: Conventions, kept: Profile[]): Candidate[] {
  const numeric = columns.filter(
    (column) => kept.includes(column) || (column.kind === "number" && !matchesAny(column.name, conventions.ignore)),
  );
  const names = readNames(numeric.map(({ name }) => name));
  const errors = numeric.filter((_, at) => means(names[at], "error")).slice(0, MAX_ERROR_COLUMNS);
  const candidates = numeric.map((column, at): Candidate => {
    const convention = (["predicted", "actual"] as const).find((role) => matchesAny(column.name, conventions[role]));
    const isRowNames = column.index === 0 && column.name === "(column 1)";
    const isRowNumber = isRowNames || countsUp(column);
    return {
      column,
      words: names[at],
      subject: subjectOf(names[at]),
      convention,
      hasCompanions: false,
      errors,
      isRowNumber,
      digits: meanDigits(column),
    };
  });

  linkCompanions(candidates);
  return candidates;
}

function subjectOf(words: Word[]): string[] {
  return [...new Set(words.filter((word) => !means([word], ...ROLE_MEANINGS)).map(({ text }) => text))];
}

/** The names that are left when the mark of an error, a spread or a bound is taken from this one. */
function baseNames(words: Word[]): Word[][] {
  const isMarker = (word: Word) => means([word], "derived", "median", "side");
  const isNumber = ({ text }: Word) => /^\d+$/.test(text);
  const first = words.findIndex(isMarker);
  if (first < 0) {
    // `pred_95` may be a percentile of `pred`, or stand beside `pred_50`.
    const stem = words.slice(0, -1);
    return means(stem, "predicted", "method") && words.slice(-1).every(isPercentile)
      ? [stem, [...stem, ...wordsOf("50")]]
      : [];
  }
  // In `ETS-lo-90` the level goes with the marker, and in `model1_std` the number goes with the model.
  return [
    words.filter((word, at) => !isMarker(word) && !(at > first && isNumber(word))),
    words.filter((word) => !isMarker(word) && !isNumber(word)),
    words.filter((word) => !isMarker(word)),
    // With no point prediction, `q95` goes with `mean`, or else with `q50`.
    ...(words[first].text === "quantile" ? wordsOf("mean median").map((centre) => words.with(first, centre)) : []),
  ].filter((rest) => rest.length > 0);
}

function linkCompanions(candidates: Candidate[]): void {
  const byKey = new Map(candidates.map((candidate) => [keyOf(candidate.words), candidate]));
  for (const candidate of candidates) {
    const { words, column } = candidate;
    const base = baseNames(words)
      .map((rest) => byKey.get(keyOf(rest)))
      .find(Boolean);
    if (!base || !(means(words, "derived", "median") || isBoundOf(column, base.column, ROWS_TO_CONFIRM))) continue;
    candidate.base = base;
    base.hasCompanions ||= !means(words, "history");
  }
}
