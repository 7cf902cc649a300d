import type { ModelReport } from "../core/report/report";

/** The columns that hold neither actual values, nor predictions, nor their bounds. */
export function otherColumns(names: string[], models: ModelReport[]): string[] {
  const scored = new Set(
    models.flatMap(({ actual, predicted, intervals = [] }) => [
      actual,
      predicted,
      ...intervals.flatMap(({ lower, upper }) => [lower, upper]),
    ]),
  );
  return names.filter((name) => !scored.has(name));
}
