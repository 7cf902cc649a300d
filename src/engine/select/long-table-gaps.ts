import { isAmongValues } from "../../roles/guess/model-column";
import { splitKindIn } from "../../roles/guess/split";
import type { ModelRows } from "./selection";

/** In a long table a model's missing predictions often have no rows at all. The other models' rows show what was due. */
export function withRivalsCases(models: ModelRows[]): ModelRows[] {
  const rankOf = ({ splits }: ModelRows) => splits?.[0].rank ?? 0;
  const fullestFirst = models.toSorted((a, b) => rankOf(a) - rankOf(b) || b.judged.rows - a.judged.rows);
  return models.map((model) => {
    const fullest = fullestFirst.find(({ predicted }) => predicted === model.predicted) ?? model;
    if (model.unpredictedSplit || splitKindIn(model.name)) return model;
    if (rankOf(fullest) < rankOf(model))
      return {
        ...model,
        judged: { rows: fullest.judged.rows, predicted: 0 },
        unpredictedSplit: fullest.splits?.[0].name,
      };
    const lacksCases = model.judged.rows < fullest.judged.rows && isAmongValues(model.data.actual, fullest.data.actual);
    return lacksCases ? { ...model, judged: { ...model.judged, rows: fullest.judged.rows } } : model;
  });
}
