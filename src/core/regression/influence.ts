import type { Influence, RowInfluence } from "../report/fit-report";
import type { RowPlace } from "../report/row-place";
import { TopK } from "../statistics/top-k";
import { addMultiple } from "../statistics/vectors";
import { blocksOf, standardizeInto } from "./design";
import { coefficientsOf } from "./inference";
import { residualDf, rSquared, solve, type Solution } from "./least-squares";
import { triangleOf } from "./triangle";

const MAX_LISTED = 100;
/** The usual cutoff of 4/n flags one row in twenty of any table, however little each moves the fit. */
const LEAST_CUTOFF = 0.005;
/** Below this share, what is left of a residual or of 1 − leverage is rounding. */
const ROUNDING = 1e-10;

/** The diagonal of the hat matrix: the squared length of each row of XR⁻¹. */
function leveragesOf({ terms, inverse }: Solution, rows: Uint32Array, onProgress: (fraction: number) => void) {
  const leverages = new Float64Array(rows.length);
  let columns: Float64Array[] = [];
  for (const { from, block } of blocksOf(rows)) {
    onProgress(from / rows.length);
    if (columns[0]?.length !== block.length) columns = inverse.map(() => new Float64Array(block.length).fill(1));
    terms.forEach((term, at) => standardizeInto(columns[at + 1], term, block));
    const product = new Float64Array(block.length);
    for (let column = 0; column < columns.length; column++) {
      product.fill(0);
      for (let at = 0; at <= column; at++) addMultiple(product, columns[at], inverse[at][column]);
      for (let i = 0; i < block.length; i++) leverages[from + i] += product[i] * product[i];
    }
  }
  return leverages;
}

/** `predicted` is a whole column, and `rows` are those that were fitted. */
export function influenceOf(
  solution: Solution,
  rows: Uint32Array,
  predicted: Float64Array,
  locate: (row: number) => RowPlace,
  onProgress: (fraction: number) => void,
): Influence {
  const { terms, target, sse, ssr } = solution;
  const df = residualDf(solution);
  const cutoff = Math.max(4 / rows.length, LEAST_CUTOFF);
  // Without one of its rows, such a fit has no error to measure that row by.
  if (df < 2 || sse < ROUNDING ** 2 * ssr) return { cutoff, count: 0, rows: [] };

  const leverages = leveragesOf(solution, rows, onProgress);
  const measure = (at: number): RowInfluence => {
    const leverage = leverages[at];
    const residual = (target.values[rows[at]] - predicted[rows[at]]) / target.scale;
    // The only row of a level is fitted exactly, and moves no other coefficient.
    const share = 1 - leverage < ROUNDING ? 0 : residual ** 2 / (1 - leverage) / sse;
    return {
      leverage,
      studentized: Math.sign(residual) * Math.sqrt(((df - 1) * share) / Math.max(1 - share, Number.EPSILON)),
      cooksDistance: share && (df * share * leverage) / (1 - leverage) / (terms.length + 1),
    };
  };
  const largest = new TopK(MAX_LISTED);
  const others = rows.filter((_, at) => {
    const { cooksDistance } = measure(at);
    if (cooksDistance > cutoff) largest.offer(at, cooksDistance);
    return cooksDistance <= cutoff;
  });
  const count = rows.length - others.length;
  return {
    cutoff,
    count,
    rows: largest.positions().map((at) => ({ ...locate(rows[at]), ...measure(at) })),
    without: count > 0 && others.length > terms.length + 1 ? refit(solution, others) : undefined,
  };
}

function refit(solution: Solution, rows: Uint32Array): Influence["without"] {
  const refitted = solve(solution, triangleOf(solution, rows), rows.length);
  const [intercept, ...slopes] = coefficientsOf(refitted).map(({ estimate }) => estimate);
  return {
    r2: rSquared(refitted),
    estimates: [intercept, ...solution.terms.map((term) => slopes[refitted.terms.indexOf(term)] ?? null)],
  };
}
