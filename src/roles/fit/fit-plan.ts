import type { FitChoice } from "../../core/choices/choices";
import type { Options } from "../../core/choices/options";
import { means, wordsOf } from "../../core/names/names";
import type { LeftOut } from "../../core/report/fit-report";
import { InputError, unlessRefused, type FitQuestion } from "../../core/report/outcome";
import { quoted } from "../../core/report/words";
import type { Profile } from "../../readers/cells/profile";
import { chosenFor } from "../assignments";
import { describeUnusable, findColumn, firstValues, type ColumnPair } from "../columns";
import { derivedColumnTest, isIdentifier, isNamedAsId } from "../features";
import { guessSplitColumn } from "../guess/split";
import { guessOrderColumn } from "../guess/time";
import { choosePairs } from "../pairs/choose-pairs";
import { planEvaluation, type Plan, type Settled } from "../plan";
import { objectionTo, sift } from "./objections";

/** Which column plays which part in a fit, as far as the preview tells. */
export interface FitPlan extends Pick<FitChoice, "testShare" | "seed"> {
  target: Profile;
  features: Profile[];
  leftOut: LeftOut[];
  /** The source's own split column, which is no feature even when it is turned off or overruled. */
  split?: Profile;
  usesSplit: boolean;
  /** The columns that make the time order, if there is one. */
  order: Profile[];
  leaveOut: number[];
  isWeighted: boolean;
  /** Another model's predictions of the target, and the columns made from them. */
  rivals: Profile[];
}

const FROM_PREDICTIONS = "is a prediction, or is made from one or from the target";

export function planFit(columns: Profile[], options: Options, choice: FitChoice): FitPlan {
  if (choice.target === undefined) throw new InputError("Choose the column to predict.");
  const target = findColumn(columns, choice.target);
  if (target.kind !== "number") throw new InputError(`${describeUnusable(target)} The target must be numeric.`);
  const weight = options.weight ? findColumn(columns, options.weight) : undefined;
  const others = columns.filter((column) => column !== target && column !== weight);
  const split = typeof options.split === "string" ? findColumn(columns, options.split) : guessSplitColumn(others);
  const candidates = others.filter((column) => column !== split);
  const order = orderOf(columns, candidates, options);
  const rivals = rivalColumns(columns, target, options).filter((column) => candidates.includes(column));

  const leftOut: LeftOut[] = [];
  const objection = objectionAmong(candidates, rivals);
  const features = choice.features
    ? [...new Set(choice.features.map((name) => findColumn(columns, name)))]
    : sift(candidates, objection, leftOut);
  if (features.includes(target))
    throw new InputError(`${quoted(target.name)} cannot be both the target and a feature.`);
  const { testShare, seed } = choice;
  const isOverruled = options.split === null || testShare === 0 || (testShare !== undefined && !options.split);
  return {
    ...{ target, features, leftOut, split, order, rivals, testShare, seed },
    usesSplit: !isOverruled,
    leaveOut: options.leaveOut ?? [],
    isWeighted: weight !== undefined,
  };
}

function orderOf(columns: Profile[], candidates: Profile[], { order }: Options): Profile[] {
  if (order === undefined) return [guessOrderColumn(candidates) ?? []].flat();
  return order === null ? [] : chosenFor("order", order, columns);
}

/** An evaluation, and why each column is no feature for the linear model that is added to it. */
export interface BaselinePlan {
  plan: Plan;
  objection: (column: Profile) => string | undefined;
}

export function planBaseline(columns: Profile[], options: Options, settled?: Settled): BaselinePlan {
  const plan = planEvaluation(columns, options, settled);
  // The predictions of a model that is not being scored are no features either.
  const isRival = rivalTest([...plan.pairs, ...guessedPairs(columns, plan.pairs[0].actual, options)]);
  return { plan, objection: (column) => (isRival(column) ? FROM_PREDICTIONS : objectionTo(column)) };
}

/** A column that merely counts up is taken for an id, unless there is nothing else to fit: x = 1, 2, 3 beside y. */
function objectionAmong(candidates: Profile[], rivals: Profile[]): (column: Profile) => string | undefined {
  const objection = (column: Profile) => (rivals.includes(column) ? FROM_PREDICTIONS : objectionTo(column));
  const counter = candidates.every(objection)
    ? candidates.find(
        (column) =>
          column.kind === "number" && isIdentifier(column) && !isNamedAsId(column) && !rivals.includes(column),
      )
    : undefined;
  return (column) => (column === counter ? undefined : objection(column));
}

/** The target with each column that is surely a prediction of it. */
function guessedPairs(columns: Profile[], target: Profile, { conventions }: Options): ColumnPair[] {
  return unlessRefused(() => choosePairs(columns, { actual: target.name, conventions }))?.pairs ?? [];
}

/** Only a name makes a column a prediction here: in raw data, one that is merely like the target is a good feature. */
function rivalColumns(columns: Profile[], target: Profile, options: Options): Profile[] {
  const pairs = guessedPairs(columns, target, options).filter(({ predicted }) =>
    means(wordsOf(predicted.name), "predicted", "likelyPredicted", "method"),
  );
  return pairs.length > 0 ? columns.filter(rivalTest(pairs)) : [];
}

/** Whether a column is one of these predictions, or is made from one or from the target. */
function rivalTest(pairs: ColumnPair[]): (column: Profile) => boolean {
  const isDerived = derivedColumnTest(pairs);
  return (column) => pairs.some(({ predicted }) => predicted === column) || isDerived(column);
}

export function fitQuestion(columns: Profile[], options: Options, { target }: FitChoice): FitQuestion | undefined {
  const split = guessSplitColumn(columns);
  const usable = columns.filter((column) => column !== split && !objectionTo(column));
  const isNumeric = ({ kind }: Profile) => kind === "number";
  const guess =
    columns.find((column) => column.name === target && isNumeric(column)) ??
    usable.find((column) => isNumeric(column) && means(wordsOf(column.name), "actual", "likelyActual")) ??
    usable.findLast(isNumeric) ??
    columns.findLast(isNumeric);
  if (!guess) return undefined;
  const rivals = rivalColumns(columns, guess, options).filter((column) => column !== guess);
  const objection = objectionAmong(
    columns.filter((column) => column !== split && column !== guess),
    rivals,
  );
  const candidates = columns.map((column) => ({
    name: column.name,
    values: firstValues(column),
    isNumeric: isNumeric(column),
    isUsable: column !== split && !objection(column),
  }));
  return { kind: "fit", candidates, guess: guess.name };
}
