import { inverse, Matrix } from "ml-matrix";
import { addMultiple } from "../statistics/vectors";
import { blocksOf, standardizeInto, type Design, type ScaledTerm } from "./design";
import { withoutColumn, type Triangle } from "./triangle";

/** A fit of the standardized target to an intercept and the standardized terms, in that order. */
export interface Solution extends Design {
  rows: number;
  weights: number[];
  /** R⁻¹. The weights' covariance is R⁻¹R⁻ᵀ times the residual variance. */
  inverse: number[][];
  /** The sums of squares that the terms explain, and leave. */
  ssr: number;
  sse: number;
  /** The terms that were dropped, each with the earlier ones that add up to it. With none, it is constant. */
  dependent: { term: ScaledTerm; on: ScaledTerm[] }[];
}

/** A term depends on the earlier ones when they leave less than this share of its length. R's `lm` uses the same. */
const RANK_TOLERANCE = 1e-7;
const LEAST_WEIGHT_NAMED = 1e-5;

/** Regresses a column of the triangle on those before it. */
function regress(triangle: Triangle, column: number): Pick<Solution, "weights" | "inverse"> {
  const top = triangle.slice(0, column);
  const inverted = inverse(new Matrix(top.map((cells) => cells.slice(0, column))));
  const weights = inverted.mmul(Matrix.columnVector(top.map((cells) => cells[column]))).to1DArray();
  return { weights, inverse: inverted.to2DArray() };
}

/** `whole` is the design's triangle on `rows` rows. */
export function solve(design: Design, whole: Triangle, rows: number): Solution {
  const terms: ScaledTerm[] = [];
  const dependent: Solution["dependent"] = [];
  let triangle = whole;
  for (const term of design.terms) {
    const column = terms.length + 1;
    if (Math.abs(triangle[column][column]) > RANK_TOLERANCE * Math.sqrt(rows)) {
      terms.push(term);
      continue;
    }
    const { weights } = regress(triangle, column);
    dependent.push({ term, on: terms.filter((_, at) => Math.abs(weights[at + 1]) > LEAST_WEIGHT_NAMED) });
    triangle = withoutColumn(triangle, column);
  }
  const last = terms.length + 1;
  const ssr = triangle.slice(1, last).reduce((total, cells) => total + cells[last] ** 2, 0);
  // Even an exact fit is known only to rounding, which keeps t and F finite.
  const sse = Math.max(triangle[last][last] ** 2, Number.EPSILON ** 2 * rows);
  return { terms, target: design.target, rows, ...regress(triangle, last), ssr, sse, dependent };
}

export const residualDf = ({ rows, terms }: Solution) => rows - terms.length - 1;
export const rSquared = ({ ssr, sse }: Solution) => ssr / (ssr + sse);

/** Writes the predictions for these rows, in the target's units, at their places in a whole column. */
export function predictInto(column: Float64Array, { terms, target, weights }: Solution, rows: Uint32Array): void {
  for (const { block } of blocksOf(rows)) {
    const totals = new Float64Array(block.length).fill(weights[0]);
    const values = new Float64Array(block.length);
    terms.forEach((term, at) => {
      standardizeInto(values, term, block);
      addMultiple(totals, values, weights[at + 1]);
    });
    for (let i = 0; i < block.length; i++) column[block[i]] = target.centre + target.scale * totals[i];
  }
}
