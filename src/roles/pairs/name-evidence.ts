import { means, type Word } from "../../core/names/names";
import type { Meaning } from "../../core/names/vocabulary";
import type { Candidate, Side } from "./candidates";

type Weights = Partial<Record<Meaning, number>>;

/** The points of a word that can only mean its role, such as `observed`. All other evidence is on this scale. */
export const CLEAR_NAME = 4;
/** A name that gives its role on its own, if only as `y` or `ARIMA` do. */
export const NAMED = 2.5;
const CONVENTION = 12;
const DERIVED = 7;
/** A word this faint does not speak against the other role. */
const FAINT = 1;

const FOR_ROLE: Record<Side, Weights> = {
  actual: {
    actual: CLEAR_NAME,
    likelyActual: NAMED,
    test: FAINT,
    train: FAINT,
    faintlyActual: FAINT,
  },
  predicted: {
    predicted: CLEAR_NAME,
    method: 3,
    likelyPredicted: NAMED,
    mean: 1.5,
    median: 1.5,
    faintlyPredicted: FAINT,
  },
};
/** These yield to a role word: `pred_fold1` and `actual_day` are still what that word says. */
const FOR_NO_ROLE: Weights = { bookkeeping: 4, feature: 3, side: 3 };

function weigh(words: Word[], weights: Weights): number {
  let most = 0;
  for (const { meanings } of words) for (const meaning of meanings) most = Math.max(most, weights[meaning] ?? 0);
  return most;
}

const WORLDLY: Meaning[] = ["plan", "cost", "date", "period", "otherDate", "series"];

/** Words that are about the world and not about modelling: the `cover` of `tree_cover`, but not the `v2` of `rf_v2`. */
export function isTopic({ text, meanings }: Word): boolean {
  return meanings.every((meaning) => WORLDLY.includes(meaning)) && !/^(\d+|[a-z]{1,2})$/.test(text);
}

/** The `bp` of `mean_bp`, which may be a quantity or a model. */
const isAbbreviation = ({ text, meanings }: Word) => meanings.length === 0 && /^[a-z]{2}$/.test(text);

/** The words of one name that the other lacks. */
export function ownWords({ words }: Candidate, partner?: Candidate): Word[] {
  return words.filter(({ text }) => !partner?.words.some((word) => word.text === text));
}

/** A name with words of both roles is a prediction's: `y_pred`, `predicted_label`, `target_xgb`. */
function pointsFor(role: Side, words: Word[]): number {
  const oneSided = words.filter((word) => !means([word], "eitherRole"));
  const [actual, predicted] = [weigh(oneSided, FOR_ROLE.actual), weigh(oneSided, FOR_ROLE.predicted)];
  const points = Math.max(actual, predicted);
  if (points < NAMED && oneSided.length < words.length) return NAMED;
  // The `mean` of `mean_radius` is an ordinary word.
  if (points < NAMED && words.some(isTopic)) return 0;
  if (points < NAMED && role === "actual" && means(words, "mean") && words.some(isAbbreviation)) return 0;
  if (role === (predicted >= actual ? "predicted" : "actual")) return points;
  return points > FAINT ? -points : 0;
}

/** Whether a name is about another column, as an error, a spread or a lag is. `literal` are its own words that count. */
function isDerived(role: Side, candidate: Candidate, literal: Word[], partner?: Candidate): boolean {
  if (candidate.base) return true;
  const marks = (words: Word[], ...excused: Meaning[]) =>
    words.some((word) => means([word], "derived") && !means([word], ...excused));
  if (role === "predicted") {
    // The past is what `naive_last_week` and `ridge_lags` are made from.
    const namesModel = means(literal, "predicted", "method", "likelyPredicted") && !means(literal, "eitherRole");
    return namesModel ? marks(literal, "history") : marks(literal);
  }
  // `error` is no target for `naive_error`, though the word is in both.
  const isTarget = means(candidate.words, "actual", "likelyActual") || means(partner?.words ?? [], "predicted");
  return marks(literal) || (!isTarget && marks(candidate.words, "homonym", "history"));
}

/** `true_variance` and `pred_var` are about one quantity, though they spell it differently. */
function spellsOneTarget(role: Side, candidate: Candidate, partner: Candidate): boolean {
  const [actual, predicted] = role === "actual" ? [candidate, partner] : [partner, candidate];
  const abbreviates = (short: Word, long: Word) => long.text.startsWith(short.text);
  const [ofActual, ofPredicted] = [actual, predicted].map(({ words }) =>
    words.find((word) => means([word], "derived")),
  );
  if (!ofActual || !ofPredicted || !means(actual.words, "actual")) return false;
  return abbreviates(ofActual, ofPredicted) || abbreviates(ofPredicted, ofActual);
}

/**
 * What a name says for a role, apart from the words that it shares with its partner. Negative when it says otherwise.
 * When the two columns' values agree, `VAR` is a model and no variance.
 */
export function nameEvidence(role: Side, candidate: Candidate, partner?: Candidate, valuesAgree = false): number {
  if (candidate.convention) return candidate.convention === role ? CONVENTION : -CONVENTION;
  const own = ownWords(candidate, partner);
  // `y` is the target beside `y_pred` too, though the word is in both.
  const isBareTarget = own.length === 0 && role === "actual" && !means(candidate.words, "predicted");
  const points = pointsFor(role, isBareTarget ? candidate.words : own);
  const excused: Meaning = valuesAgree && partner && spellsOneTarget(role, candidate, partner) ? "derived" : "homonym";
  const literal = valuesAgree ? own.filter((word) => !means([word], excused)) : own;
  if (isDerived(role, candidate, literal, partner)) return points - DERIVED;
  // `max_temp` is a quantity of its own, where a bare `max` is not.
  const isQuantity = points >= NAMED || (valuesAgree && own.some(isTopic) && !means(own, "feature"));
  return isQuantity && !means(own.slice(-1), "identifier") ? points : points - weigh(literal, FOR_NO_ROLE);
}
