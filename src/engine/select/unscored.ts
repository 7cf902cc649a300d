import type { Unscored } from "../../core/report/report";
import { quoted } from "../../core/report/words";
import { splitKindIn } from "../../roles/guess/split";
import type { Layout } from "../columns/layout";
import type { ExpectedModel, ModelRows, Selection } from "./selection";
import { splitNoun, splitRows } from "./splits";
import type { UsableRows } from "./usable-rows";

/** A model that diverged saves NaN, and must not vanish from the report or be judged on its training rows. */
export function unscoredModels(
  layout: Layout,
  usable: UsableRows,
  { models, expected, isSelected }: Selection,
): Unscored[] {
  const empty = expected.filter(
    (model) => model.complete?.length === 0 && !(isSelected && isPassedOver(model, layout)),
  );
  const narrowing = isSelected ? " among the selected rows" : "";
  return [
    ...layout.plan.failedModels.map(({ name, kind, cells }) => ({
      name,
      reason:
        kind === "empty"
          ? "it has no usable prediction"
          : `it holds text such as ${quoted(cells.find((cell) => /\p{L}/u.test(cell)) ?? "")} in place of predictions`,
    })),
    ...empty.map(({ name }) => ({ name, reason: `it has no usable prediction${narrowing}` })),
    ...models.flatMap((model) => {
      const lack = model.unpredictedSplit
        ? `it has no prediction for the ${splitNoun(model.unpredictedSplit)}s`
        : isSelected && lostHeldOutRows(model, layout, usable) && "no held-out row is selected";
      const reason = `${lack}, and its metrics are those of its ${splitNoun(model.splits?.[0].name)}s`;
      return lack ? { name: model.name, reason } : [];
    }),
  ];
}

/** Whether the user's selection is of other models, or of the rows that this one is not for. */
function isPassedOver({ name, judged }: ExpectedModel, { filter, modelColumn }: Layout): boolean {
  if (judged?.length !== 0) return false;
  return (
    splitKindIn(name) === "train" ||
    filter.some(({ column }) => modelColumn?.parts.some(({ name }) => name === column.name))
  );
}

/** Whether the selection left only training rows, without asking for them by their label. */
function lostHeldOutRows({ name, predicted, splits }: ModelRows, layout: Layout, usable: UsableRows): boolean {
  const { split, filter, pairs } = layout;
  if (!split || splits?.[0].name !== "train" || splitKindIn(name) === "train") return false;
  if (filter.some(({ column }) => column.name === split.name)) return false;
  const { judged } = usable.byPair[pairs.findIndex((pair) => pair.predicted === predicted)];
  return splitRows(judged, split)[0].name !== "train";
}
