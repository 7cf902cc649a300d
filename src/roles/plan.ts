import type { Choices, Condition, RoleChoices } from "../core/choices/choices";
import { parseCondition } from "../core/choices/conditions";
import type { Options } from "../core/choices/options";
import { ROLE_NAMES, ROLES } from "../core/choices/roles";
import { findRankingMetric, type RankingMetric } from "../core/comparison/ranking-metrics";
import { InputError } from "../core/report/outcome";
import type { Lead } from "../core/time/horizons";
import type { Profile } from "../readers/cells/profile";
import { assignRoles, type Assignments } from "./assignments";
import { findColumn, type ColumnPair } from "./columns";
import { leadInName } from "./guess/forecast";
import { numbersRepeats } from "./guess/groups";
import { findBands, type BandColumns } from "./pairs/bands";
import { choosePairs } from "./pairs/choose-pairs";
import { isFailedModel } from "./pairs/failed-models";
import { asChoices } from "./pairs/kept-pairs";
import type { PairChoice } from "./pairs/pairs";

/** What to evaluate, as far as a preview can tell. The engine carries it out, and never sees the options. */
export interface Plan extends Omit<Assignments, "kept"> {
  pairs: (ColumnPair & { bands: BandColumns[]; lead?: Lead })[];
  /** One sentence on which pairs were chosen, and why. */
  reason: string;
  /** The choices that come from the last version, against a fresh guess. */
  kept: Choices;
  /** Columns that are named as models, but hold no numbers. */
  failedModels: Profile[];
  filter: { condition: Condition; column: Profile }[];
  /** Rows not to score, from 1. */
  leaveOut: number[];
  predictors?: number;
  /** A chosen horizon for every row. A pair's `lead` is only what its name says. */
  ahead?: number;
  season?: number;
  rankBy?: RankingMetric;
  /** Whether a column hints that cases were predicted several times, though no id tells them apart. */
  mayRepeatCases: boolean;
}

/** What a join or a fit has already settled, by column name. It overrules the options. */
export interface Settled {
  /** A pair without `bands` has those that the columns' names point to. */
  pairs: { actual: string; predicted: string; bands?: { lower: string; upper: string; level?: number }[] }[];
  reason: string;
  roles?: RoleChoices;
  /** Columns that cannot say whose prediction a row is. */
  notModels?: string[];
  kept?: Choices;
  /** Of a model that was fitted here, and is scored in place of the table's own. */
  fitted?: { predictors: number };
}

/** Throws an `InputError` when the options cannot be used, and the question when the guess is unsure. */
export function planEvaluation(columns: Profile[], options: Options, settled?: Settled): Plan {
  const { pairs, reason, isKept } = settled ? settledPairs(columns, settled) : choosePairs(columns, options);
  const isOwn = ({ name }: Profile) => !settled?.notModels?.includes(name);
  const { roles, kept, notes } = assignRoles(
    columns,
    { pairs, isOwn },
    { ...options, ...settled?.roles },
    options.earlier?.roles,
  );

  const scored = pairs.flatMap(({ actual, predicted }) => [actual, predicted]);
  const measures = ROLE_NAMES.flatMap((role) =>
    ROLES[role].readAs === "labels" ? [] : (roles[role]?.readings.flat() ?? []),
  );
  const predictions = pairs.map(({ predicted }) => predicted);
  const bands = findBands(
    columns.filter((column) => !scored.includes(column) && !measures.includes(column)),
    predictions,
  );
  const filter = filterOf(columns, options);
  const areModelsGuessed = !options.predicted?.length && !settled?.fitted;
  const names = predictions.map(({ name }) => name);
  return {
    pairs: pairs.map((pair, at) => ({
      ...pair,
      bands: settledBands(columns, settled?.pairs[at]) ?? bands[at],
      lead: leadInName(pair.predicted.name),
    })),
    reason,
    roles,
    kept: { ...settled?.kept, ...(isKept && asChoices(pairs)), ...kept },
    notes,
    failedModels: columns.filter(
      (column) => areModelsGuessed && !scored.includes(column) && isFailedModel(column, names, options.conventions),
    ),
    filter,
    leaveOut: options.leaveOut ?? [],
    ahead: checkedSteps(options.ahead, "steps ahead"),
    season: checkedSteps(options.season, "steps in a season"),
    rankBy: options.rankBy === undefined ? undefined : findRankingMetric(options.rankBy),
    mayRepeatCases: options.group === undefined && (roles.fold !== undefined || columns.some(numbersRepeats)),
    // A fit's predictors were spent on all its rows, so they do not adjust the R² of a part.
    predictors: options.predictors ?? (filter.length > 0 ? undefined : settled?.fitted?.predictors),
  };
}

function checkedSteps(count: number | undefined, what: string): number | undefined {
  if (count === undefined || (Number.isInteger(count) && count >= 1)) return count;
  throw new InputError(`The number of ${what} must be a whole number from 1 up, not ${count}.`);
}

function settledPairs(columns: Profile[], { pairs, reason }: Settled): PairChoice {
  const named = (name: string) => findColumn(columns, name);
  return {
    pairs: pairs.map(({ actual, predicted }) => ({ actual: named(actual), predicted: named(predicted) })),
    reason,
  };
}

function settledBands(columns: Profile[], pair?: Settled["pairs"][number]): BandColumns[] | undefined {
  return pair?.bands?.map(({ lower, upper, level }) => ({
    lower: findColumn(columns, lower),
    upper: findColumn(columns, upper),
    level,
  }));
}

function filterOf(columns: Profile[], { filter = [], where = [] }: Options): Plan["filter"] {
  const names = columns.map(({ name }) => name);
  return [...filter, ...where.map((text) => parseCondition(text, names))].map((condition) => ({
    condition,
    column: findColumn(columns, condition.column),
  }));
}
