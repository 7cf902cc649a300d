import type { Conventions } from "../../core/choices";
import type { Profile } from "../profile";
import { means, readNames, type Word } from "./names";
import { countsUp, isBoundOf, meanDigits } from "./value-evidence";

/** A numeric column, with what can be said of it before it is paired. */
export interface Candidate {
  column: Profile;
  words: Word[];
  /** The role that the team's conventions give it. */
  convention?: "actual" | "predicted";
  /** The column that this one is the error, spread or bound of, by its name. */
  base?: Candidate;
  /** Whether other columns give this one's error, spread or bounds. */
  hasCompanions: boolean;
  isRowNumber: boolean;
  digits: number;
}

function matchesAny(name: string, patterns: string[] = []): boolean {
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
  const candidates = numeric.map((column, at): Candidate => {
    const convention = (["predicted", "actual"] as const).find((role) => matchesAny(column.name, conventions[role]));
    const isRowNames = column.index === 0 && column.name === "(column 1)";
    const isRowNumber = isRowNames || countsUp(column);
    return { column, words: names[at], convention, hasCompanions: false, isRowNumber, digits: meanDigits(column) };
  });

  const byKey = new Map(candidates.map((candidate) => [keyOf(candidate.words), candidate]));
  for (const candidate of candidates) {
    const isMarker = (word: Word) => means([word], "derived", "median", "side");
    const first = candidate.words.findIndex(isMarker);
    if (first < 0) continue;
    // In `ETS-lo-90` the level goes with the marker, and in `model1_std` the number goes with the model.
    const rests = [
      candidate.words.filter((word, at) => !isMarker(word) && !(at > first && /^\d+$/.test(word.text))),
      candidate.words.filter((word) => !isMarker(word) && !/^\d+$/.test(word.text)),
      candidate.words.filter((word) => !isMarker(word)),
    ];
    const base = rests.map((rest) => (rest.length > 0 ? byKey.get(keyOf(rest)) : undefined)).find(Boolean);
    if (!base || !(means(candidate.words, "derived", "median") || isBoundOf(candidate.column, base.column))) continue;
    candidate.base = base;
    base.hasCompanions ||= !candidate.words.some(({ text }) => /^(lag|prev|roll|shift|trend)/.test(text));
  }
  return candidates;
}
