import type { Condition, Options } from "../core/choices";
import { InputError } from "../core/outcome";
import { formatCount, quoted } from "../core/words";
import { dateStyleOf } from "../readers/dates";
import { MAX_MODELS } from "../readers/limits";
import type { Profile } from "../readers/profile";
import { findBands } from "../readers/roles/bands";
import { describeUnusable } from "../readers/roles/explanations";
import {
  areMethodNames,
  guessSplitColumn,
  modelColumnCandidates,
  repeatsActualValues,
} from "../readers/roles/grouping";
import { chooseRoles, findColumn, type Roles } from "../readers/roles/roles";
import { guessOrderColumn, guessSeriesColumn } from "../readers/roles/time";
import { asItIs, asLabels, asNumbers, type ColumnStore, type LoadedColumn, type Wanted } from "./column-store";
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
  split?: LoadedColumn;
  order?: LoadedColumn;
  series?: LoadedColumn;
  weight?: LoadedColumn;
  filter: { condition: Condition; column: LoadedColumn }[];
  reason: string;
  notes: string[];
}

/** Roles that are already settled, by column name. */
export interface FixedRoles {
  /** A pair without `bands` has those that the columns' names point to. */
  pairs: { actual: string; predicted: string; bands?: { lower: string; upper: string; level?: number }[] }[];
  reason: string;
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

/** How to read an order column: as dates where it holds them. */
export function asOrder(profile: Profile): Wanted & { note?: string } {
  const style =
    profile.kind === "text" || /^(19|20)\d{6}$/.test(profile.cells[0]) ? dateStyleOf(profile.cells) : undefined;
  if (!style && profile.kind === "number") return asNumbers(profile);
  if (!style)
    throw new InputError(`${quoted(profile.name)} holds neither dates nor numbers, so it cannot give the order.`);
  const reading = style.pattern.startsWith("d") ? "day first" : "month first";
  const note = `The dates in ${quoted(profile.name)} could be day first or month first, and were read ${reading}. Save them as YYYY-MM-DD to be sure.`;
  return { profile, format: { kind: "date", pattern: style.pattern }, note: style.isAmbiguous ? note : undefined };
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
  const { pairs, reason } = fixed ? resolved(columns, fixed) : chooseRoles(columns, options);
  const scored = pairs.flatMap(({ actual, predicted }) => [actual, predicted]);
  const apartFrom = (...taken: (Profile | undefined)[]) =>
    columns.filter((column) => !scored.includes(column) && !taken.includes(column));
  const choose = (name: string | null | undefined, guess: () => Profile | undefined = () => undefined) =>
    chosenOrGuessed(columns, name, guess);

  const weight = choose(options.weight);
  const split = choose(options.split, () => guessSplitColumn(apartFrom(weight)));
  const chosenModel = choose(options.modelColumn);
  const models =
    options.modelColumn === undefined
      ? modelColumnCandidates(apartFrom(weight, split)).slice(0, 2)
      : chosenModel
        ? [chosenModel]
        : [];
  const order = choose(options.order, () => guessOrderColumn(apartFrom(weight, split)));
  const canVary = models.length > 0 && !chosenModel;
  const variant = canVary
    ? guessVariantColumn(apartFrom(weight, split, order, models[0]), models[0], pairs[0].actual)
    : undefined;
  const ofModels = variant ? [...models, variant] : models;
  const series = choose(
    options.series,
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
  const filter = (options.filter ?? []).map((condition) => ({
    condition,
    profile: findColumn(columns, condition.column),
  }));

  const wantedOrder = order && asOrder(order);
  await store.load(
    [
      ...[...scored, ...bands.flat().flatMap(({ lower, upper }) => [lower, upper])].map(asNumbers),
      ...[split, series, ...ofModels].filter((column) => column !== undefined).map(asLabels),
      ...filter.map(({ profile }) => asItIs(profile)),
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
  const notes = wantedOrder?.note ? [wantedOrder.note] : [];
  const modelLabels = models.map(labels).find((column) => chosenModel ?? namesModels(column, loaded[0].actual));
  const plainModel = modelLabels && withoutStrays(modelLabels, notes);
  const hasVariants = variant && plainModel?.profile === models[0];
  const model = hasVariants ? withVariants(plainModel, labels(variant)) : plainModel;
  checkModelCount(loaded.length * (model?.levels?.length ?? 1));
  const seriesColumn = series && withoutStrays(labels(series), notes);
  const filtered = (profile: Profile) =>
    (profile === series && profile.kind === "text" && seriesColumn) || store.get(asItIs(profile));
  return {
    pairs: loaded,
    model,
    split: split && labels(split),
    order: wantedOrder && store.get(wantedOrder),
    series: options.series || (seriesColumn?.levels?.length ?? 0) > 1 ? seriesColumn : undefined,
    weight: weight && numbers(weight),
    filter: filter.map(({ condition, profile }) => ({ condition, column: filtered(profile) })),
    reason:
      reason +
      (model
        ? ` One model for each value of ${quoted(model.name)}${hasVariants ? ` and ${quoted(variant.name)}` : ""}.`
        : ""),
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
