import type { Options } from "../core/choices";
import { InputError } from "../core/outcome";
import { formatCount, quoted } from "../core/words";
import { MAX_MODELS } from "../readers/limits";
import { numberFormat, type Profile } from "../readers/profile";
import {
  areMethodNames,
  guessSplitColumn,
  modelColumnCandidates,
  repeatsActualValues,
} from "../readers/roles/grouping";
import { chooseRoles, findColumn } from "../readers/roles/roles";
import type { Column, ColumnRequest } from "../readers/table";
import type { ColumnStore } from "./column-store";

export interface LoadedColumn extends Column {
  profile: Profile;
}

/** The columns that have a role, read in full. */
export interface Layout {
  pairs: { actual: LoadedColumn; predicted: LoadedColumn }[];
  /** Says which model each row is from, in a long table. */
  model?: LoadedColumn;
  split?: LoadedColumn;
  reason: string;
}

const asNumbers = (profile: Profile): ColumnRequest => ({ index: profile.index, format: numberFormat(profile) });
const asLabels = ({ index }: Profile): ColumnRequest => ({ index, format: { kind: "label" } });

export async function loadLayout(
  store: ColumnStore,
  columns: Profile[],
  options: Options,
  onProgress: (fraction: number) => void,
): Promise<Layout> {
  const { pairs, reason } = chooseRoles(columns, options);
  const scored = pairs.flatMap(({ actual, predicted }) => [actual, predicted]);
  const others = columns.filter((column) => !scored.includes(column));
  /** Null turns a guess off. */
  const chosen = (name: string | null | undefined, guess: () => (Profile | undefined)[]) =>
    (name === undefined ? guess() : name === null ? [] : [findColumn(columns, name)]).filter(
      (column) => column !== undefined,
    );
  const splits = chosen(options.split, () => [guessSplitColumn(others)]);
  const modelColumns = chosen(options.modelColumn, () =>
    modelColumnCandidates(others.filter((column) => column !== splits[0])).slice(0, 2),
  );
  await store.load([...scored.map(asNumbers), ...[...splits, ...modelColumns].map(asLabels)], onProgress);

  const numbers = (profile: Profile) => ({ ...store.get(asNumbers(profile)), profile });
  const labels = (profile: Profile) => ({ ...store.get(asLabels(profile)), profile });
  const loaded = pairs.map(({ actual, predicted }) => ({ actual: numbers(actual), predicted: numbers(predicted) }));
  const model = modelColumns
    .map(labels)
    .find(
      ({ values, levels }) =>
        options.modelColumn !== undefined ||
        (levels.length > 1 &&
          (areMethodNames(levels.slice(0, 50)) || repeatsActualValues(values, levels.length, loaded[0].actual.values))),
    );

  const models = loaded.length * (model?.levels.length ?? 1);
  if (models > MAX_MODELS) {
    throw new InputError(
      `The table holds ${formatCount(models)} models, and the limit is ${MAX_MODELS}. Choose fewer, or split the file.`,
    );
  }
  const modelReason = model ? ` One model for each value of ${quoted(model.profile.name)}.` : "";
  return { pairs: loaded, model, split: splits.map(labels).at(0), reason: reason + modelReason };
}
