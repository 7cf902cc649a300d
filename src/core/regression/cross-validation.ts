import type { Design } from "./design";
import { predictInto, solve, type Solution } from "./least-squares";
import { mergedTriangles, type Triangle } from "./triangle";

/** With fewer training rows, wild predictions would make the baseline too easy to beat. */
const ROWS_FOR_EACH_WEIGHT = 2;

export interface Fold {
  rows: Uint32Array;
  triangle: Triangle;
}

export interface CrossValidation {
  /** A whole column, with NaN for a row that has no prediction. */
  predicted: Float64Array;
  /** The fit to every fold, which says what terms there are. */
  whole: Solution;
}

/**
 * Predicts each fold from the others; or, going forward, from the earlier ones alone. Each row is decomposed once.
 * The folds may share one centring and scaling, because least squares predicts the same under any.
 */
export function crossValidate(design: Design, parts: Fold[], isForward: boolean): CrossValidation {
  const rowsIn = (some: typeof parts) => some.reduce((total, { rows }) => total + rows.length, 0);
  const fitTo = (some: typeof parts) => solve(design, mergedTriangles(some.map((part) => part.triangle)), rowsIn(some));
  const predicted = new Float64Array(design.target.values.length).fill(NaN);
  parts.forEach(({ rows }, at) => {
    const training = isForward ? parts.slice(0, at) : parts.toSpliced(at, 1);
    if (rowsIn(training) >= ROWS_FOR_EACH_WEIGHT * (design.terms.length + 1))
      predictInto(predicted, fitTo(training), rows);
  });
  return { predicted, whole: fitTo(parts) };
}
