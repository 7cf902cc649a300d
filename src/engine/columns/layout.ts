import type { Choices, Condition, Options } from "../../core/choices/choices";
import { InputError } from "../../core/report/outcome";
import type { Trace } from "../../core/choices/trace";
import { formatCount, quoted } from "../../core/report/words";
import { dateStyleOf } from "../../readers/cells/dates";
import { MAX_MODELS } from "../../readers/limits";
import { checkSameUnit } from "../../readers/cells/number-checks";
import type { Profile } from "../../readers/cells/profile";
import { findBands } from "../../roles/pairs/bands";
import { describeUnusable } from "../../roles/pairs/explanations";
import {
  areMethodNames,
  guessSplitColumn,
  modelColumnCandidates,
  repeatsActualValues,
} from "../../roles/guess/model-column";
import { asChoices } from "../../roles/pairs/kept-pairs";
import { chooseRoles, findColumn, type Roles } from "../../roles/pairs/choose-pairs";
import { guessOrderColumn, guessSeriesColumn } from "../../roles/guess/time";
import { asLabels, asNumbers, type ColumnStore, type LoadedColumn, type Wanted } from "./column-store";
import { parseCondition, rowTest, wantedFor, type RowTest } from "../select/filter";
import { guessVariantColumn, withVariants } from "./model-variants";
import { withoutStrays } from "./stray-labels";

export interface ScoredPair {
  actual: LoadedColumn;
  predicted: LoadedColumn;
  bands: { lower: LoadedColumn; upper: LoadedColumn; level?: number }[];
}

/** The columns that have a role, read in full. */
export interface Layout {
  pairs: ScoredPair[];
  /** Says which model each row is from, in a long table. */
  model?: LoadedColumn;
  /** The names of the columns that `model` is made of. */
  modelNamedBy: string[];
  split?: LoadedColumn;
  order?: LoadedColumn;
  series?: LoadedColumn;
  weight?: LoadedColumn;
  filter: { condition: Condition; column: LoadedColumn; test: RowTest }[];
  reason: string;
  /** The roles that come from the last version, against a fresh guess. */
  kept: Choices;
  notes: string[];
}

/** Roles that are already settled, by column name. */
export interface FixedRoles {
  /** A pair without `bands` has those that the columns' names point to. */
  pairs: { actual: string; predicted: string; bands?: { lower: string; upper: string; level?: number }[] }[];
  reason: string;
  /** Columns that cannot say whose prediction a row is. */
  notModels?: string[];
  kept?: Choices;
}

function resolved(columns: Profile[], { pairs, reason }: FixedRoles): Roles {
  return {
    pairs: pairs.map(({ actual, predicted }) => ({
      actual: findColumn(columns, actual),
      predicted: findColumn(columns, predicted),
    })),
    reason,
  };
}

/** A choice of null turns the guess off. */
export function chosenOrGuessed(columns: Profile[], name: string | null | undefined, guess: () => Profile | undefined) {
  return name === undefined ? guess() : name === null ? undefined : findColumn(columns, name);
}

const datesIn = ({ kind, cells }: Profile) =>
  kind === "text" || /^(19|20)\d{6}$/.test(cells[0]) ? dateStyleOf(cells) : undefined;

const eitherWayRound = ({ name }: Profile) =>
  `The dates in ${quoted(name)} could be day first or month first, so they cannot give the order. Save them as YYYY-MM-DD.`;

/** How to read an order column: as dates where it holds them. */
export function asOrder(profile: Profile, style = datesIn(profile)): Wanted {
  if (style?.isAmbiguous) throw new InputError(eitherWayRound(profile));
  if (style) return { profile, format: { kind: "date", pattern: style.pattern } };
  if (profile.kind === "number") return asNumbers(profile);
  throw new InputError(`${quoted(profile.name)} holds neither dates nor numbers, so it cannot give the order.`);
}

function asWeights(profile: Profile): Wanted {
  if (profile.kind !== "number") throw new InputError(`${describeUnusable(profile)}, so it cannot give weights.`);
  return asNumbers(profile);
}

export async function loadLayout(
  store: ColumnStore,
  columns: Profile[],
  options: Options,
  onProgress: (fraction: number) => void,
  fixed?: FixedRoles,
): Promise<Layout> {
  const { pairs, reason, isKept } = fixed ? resolved(columns, fixed) : chooseRoles(columns, options);
  const scored = pairs.flatMap(({ actual, predicted }) => [actual, predicted]);
  const apartFrom = (...taken: (Profile | undefined)[]) =>
    columns.filter((column) => !scored.includes(column) && !taken.includes(column));
  const ownColumns = (some: Profile[]) => some.filter(({ name }) => !fixed?.notModels?.includes(name));
  const kept: Choices = { ...fixed?.kept, ...(isKept && asChoices(pairs)) };
  const asLastTime = (role: keyof Trace["roles"]) =>
    apartFrom().find(({ name }) => name === options.earlier?.roles[role]);
  const choose = (role: keyof Trace["roles"], guess: () => Profile | undefined) =>
    chosenOrGuessed(columns, options[role], () => {
      const [guessed, last] = [guess(), asLastTime(role)];
      if (last && last !== guessed) kept[role] = last.name;
      return last ?? guessed;
    });

  const weight = chosenOrGuessed(columns, options.weight, () => undefined);
  const split = choose("split", () => guessSplitColumn(apartFrom(weight)));
  const chosenModel = chosenOrGuessed(columns, options.modelColumn, () => undefined);
  const models =
    options.modelColumn === undefined
      ? modelColumnCandidates(ownColumns(apartFrom(weight, split))).slice(0, 2)
      : chosenModel
        ? [chosenModel]
        : [];
  const order = choose("order", () => guessOrderColumn(apartFrom(weight, split)));
  const canVary = models.length > 0 && !chosenModel;
  const variant = canVary
    ? guessVariantColumn(ownColumns(apartFrom(weight, split, order, models[0])), models[0], pairs[0].actual)
    : undefined;
  const ofModels = variant ? [...models, variant] : models;
  const series = choose(
    "series",
    () => order && guessSeriesColumn(apartFrom(weight, split, order, ...ofModels), order, ofModels),
  );
  const bands = findBands(
    apartFrom(weight, order),
    pairs.map(({ predicted }) => predicted),
  ).map(
    (found, at) =>
      fixed?.pairs[at].bands?.map(({ lower, upper, level }) => ({
        lower: findColumn(columns, lower),
        upper: findColumn(columns, upper),
        level,
      })) ?? found,
  );
  const names = columns.map(({ name }) => name);
  const filter = [...(options.filter ?? []), ...(options.where ?? []).map((text) => parseCondition(text, names))].map(
    (condition) => ({ condition, wanted: wantedFor(condition, findColumn(columns, condition.column)) }),
  );

  pairs.forEach(({ actual, predicted }, at) => {
    for (const column of [predicted, ...bands[at].flatMap(({ lower, upper }) => [lower, upper])])
      checkSameUnit(actual, column);
  });
  const dates = order && datesIn(order);
  // Dates that nobody asked for are no reason to refuse the other metrics.
  const notes = order && dates?.isAmbiguous && !options.order ? [eitherWayRound(order)] : [];
  const wantedOrder = order && notes.length === 0 ? asOrder(order, dates) : undefined;
  await store.load(
    [
      ...[...scored, ...bands.flat().flatMap(({ lower, upper }) => [lower, upper])].map(asNumbers),
      ...[split, series, ...ofModels].filter((column) => column !== undefined).map(asLabels),
      ...filter.map(({ wanted }) => wanted),
      ...(wantedOrder ? [wantedOrder] : []),
      ...(weight ? [asWeights(weight)] : []),
    ],
    onProgress,
  );

  const numbers = (profile: Profile) => store.get(asNumbers(profile));
  const labels = (profile: Profile) => store.get(asLabels(profile));
  const loaded = pairs.map(({ actual, predicted }, at) => ({
    actual: numbers(actual),
    predicted: numbers(predicted),
    bands: bands[at].map(({ lower, upper, level }) => ({ lower: numbers(lower), upper: numbers(upper), level })),
  }));
  const modelLabels = models.map(labels).find((column) => chosenModel ?? namesModels(column, loaded[0].actual));
  const plainModel = modelLabels && withoutStrays(modelLabels, notes);
  const hasVariants = variant && plainModel?.profile === models[0];
  const model = hasVariants ? withVariants(plainModel, labels(variant)) : plainModel;
  checkModelCount(loaded.length * (model?.levels?.length ?? 1));
  const seriesColumn = series && withoutStrays(labels(series), notes);
  const tidied = [seriesColumn, plainModel].filter((column) => column?.profile.kind === "text");
  const filtered = (wanted: Wanted) => tidied.find((column) => column?.profile === wanted.profile) ?? store.get(wanted);
  return {
    pairs: loaded,
    model,
    modelNamedBy: [model, hasVariants ? variant : undefined].flatMap((column) => column?.name ?? []),
    split: split && labels(split),
    order: wantedOrder && store.get(wantedOrder),
    series: options.series || (seriesColumn?.levels?.length ?? 0) > 1 ? seriesColumn : undefined,
    weight: weight && numbers(weight),
    filter: filter.map(({ condition, wanted }) => {
      const column = filtered(wanted);
      return { condition, column, test: rowTest(condition, column) };
    }),
    reason:
      reason +
      (model
        ? ` One model for each value of ${quoted(model.name)}${hasVariants ? ` and ${quoted(variant.name)}` : ""}.`
        : ""),
    kept,
    notes,
  };
}

export function namesModels({ values, levels = [] }: LoadedColumn, actual: Pick<LoadedColumn, "values">): boolean {
  return (
    levels.length > 1 &&
    (areMethodNames(levels.slice(0, 50)) || repeatsActualValues(values, levels.length, actual.values))
  );
}

function checkModelCount(models: number): void {
  if (models <= MAX_MODELS) return;
  throw new InputError(
    `The table holds ${formatCount(models)} models, and the limit is ${MAX_MODELS}. Choose fewer, or split the file.`,
  );
}
