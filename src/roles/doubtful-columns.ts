import { means, wordsOf } from "../core/names/names";
import type { Profile } from "../readers/cells/profile";
import { levelsOf } from "./columns";
import { mayNameModels } from "./guess/model-column";
import { isNamedAsSeries } from "./guess/series";
import { maySplitRows } from "./guess/split";
import { isFailedModel } from "./pairs/failed-models";

const MAX_DOUBTFUL_COLUMNS = 30;

/** The columns whose role may depend on cells that the preview lacks: labels that it missed, or any numbers at all. */
export function doubtfulColumns(columns: Profile[]): { column: Profile; mayHold: "labels" | "numbers" }[] {
  const numeric = columns.filter(({ kind }) => kind === "number").map(({ name }) => name);
  const mayBeScored = (column: Profile) =>
    numeric.length < 2 ||
    means(wordsOf(column.name), "actual", "likelyActual", "predicted", "likelyPredicted", "method", "side", "date") ||
    isFailedModel(column, numeric);
  const mayGroupRows = (column: Profile) =>
    maySplitRows(column) || ((mayNameModels(column) || isNamedAsSeries(column)) && levelsOf(column).length < 2);
  return columns
    .flatMap((column): ReturnType<typeof doubtfulColumns> => {
      if (mayGroupRows(column)) return [{ column, mayHold: "labels" }];
      return column.kind === "empty" && mayBeScored(column) ? [{ column, mayHold: "numbers" }] : [];
    })
    .slice(0, MAX_DOUBTFUL_COLUMNS);
}
