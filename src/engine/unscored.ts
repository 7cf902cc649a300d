import type { Options } from "../core/choices";
import type { Report } from "../core/report";
import type { Profile } from "../readers/profile";
import { splitKindOf } from "../readers/roles/grouping";
import { means, wordsOf } from "../readers/roles/names";
import type { Layout } from "./layout";
import { modelName, type ModelRows } from "./row-selection";

/** Whether some held-out row has an actual value, so that a model could have been judged on it. */
function hasHeldOutRows({ split }: Layout, { actual }: ModelRows): boolean {
  const isHeldOut = (split?.levels ?? []).map((level) =>
    /test|validation/.test(splitKindOf(level, split?.name ?? "") ?? ""),
  );
  return split?.values.some((code, row) => isHeldOut[code] && Number.isFinite(actual.values[row])) ?? false;
}

/** A model that diverged saves NaN, and must not vanish from the report or be judged on its training rows. */
export function unscoredModels(
  columns: Profile[],
  layout: Layout,
  models: ModelRows[],
  options: Options,
): Report["unscored"] {
  const isNarrowed = layout.filter.length > 0 || options.leaveOut?.length;
  const expected = isNarrowed
    ? []
    : layout.pairs.flatMap((pair) =>
        (layout.model?.levels ?? [undefined]).map((label) => modelName(layout, pair, label)),
      );
  const isEmptyPrediction = ({ kind, name }: Profile) =>
    kind === "empty" && means(wordsOf(name), "predicted") && !means(wordsOf(name), "derived");
  const empty = options.predicted?.length ? [] : columns.filter(isEmptyPrediction).map(({ name }) => name);
  const absent = [...expected, ...empty].filter((name) => !models.some((model) => model.name === name));
  const onlyTrained = models.filter(
    (model) =>
      !isNarrowed &&
      model.splits?.[0].name === "train" &&
      !means(wordsOf(model.name), "train") &&
      hasHeldOutRows(layout, model),
  );
  const unscored = [
    ...absent.map((name) => ({ name, reason: "it has no usable prediction" })),
    ...onlyTrained.map(({ name }) => ({
      name,
      reason: "it has no prediction for the held-out rows, and its metrics are those of its training rows",
    })),
  ];
  return unscored.length > 0 ? unscored : undefined;
}
