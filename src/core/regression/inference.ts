import { fTail, tMultiplier, tTwoTailed } from "../statistics/distributions";
import type { Coefficient, FitReport } from "../report/fit-report";
import { residualDf, rSquared, type Solution } from "./least-squares";

const sumOfProducts = (a: number[], b: number[]) => a.reduce((total, value, at) => total + value * b[at], 0);

/** The covariance of two terms' weights, over the residual variance. */
export function unscaledCovariance({ inverse }: Solution, term: number, other: number): number {
  return sumOfProducts(inverse[term + 1], inverse[other + 1]);
}

export function varianceInflation(solution: Solution, term: number): number {
  return (solution.rows - 1) * unscaledCovariance(solution, term, term);
}

/** In the table's units, the intercept first. */
export function coefficientsOf(solution: Solution): Coefficient[] {
  const { terms, target, weights, inverse, sse } = solution;
  const df = residualDf(solution);
  const deviation = target.scale * Math.sqrt(sse / df);
  const tested = (name: string, estimate: number, stdError: number) => {
    const t = estimate / stdError;
    return { name, estimate, stdError, t, p: tTwoTailed(t, df) };
  };
  // The intercept is the prediction for a row of zeros.
  const origin = [1, ...terms.map(({ centre, scale }) => -centre / scale)];
  const spread = Math.hypot(
    ...origin.map((_, column) =>
      sumOfProducts(
        origin,
        inverse.map((cells) => cells[column]),
      ),
    ),
  );
  const multiplier = tMultiplier(df);
  return [
    tested("(intercept)", target.centre + target.scale * sumOfProducts(origin, weights), deviation * spread),
    ...terms.map(({ name, scale }, at) => {
      const standardized = target.scale * weights[at + 1];
      const error = deviation * Math.sqrt(unscaledCovariance(solution, at, at));
      return {
        ...tested(name, standardized / scale, error / scale),
        standardized,
        standardizedLow: standardized - multiplier * error,
        standardizedHigh: standardized + multiplier * error,
        vif: varianceInflation(solution, at),
      };
    }),
  ];
}

type Anova = Pick<FitReport, "r2" | "adjR2" | "f" | "fP" | "dfModel" | "dfResidual" | "sst" | "ssr" | "sse">;

export function analysisOfVariance(solution: Solution): Anova {
  const [dfModel, dfResidual] = [solution.terms.length, residualDf(solution)];
  const [ssr, sse] = [solution.ssr, solution.sse].map((squares) => squares * solution.target.scale ** 2);
  const r2 = rSquared(solution);
  const adjR2 = 1 - ((1 - r2) * (solution.rows - 1)) / dfResidual;
  const f = solution.ssr / dfModel / (solution.sse / dfResidual);
  return { r2, adjR2, f, fP: fTail(f, dfModel, dfResidual), dfModel, dfResidual, sst: ssr + sse, ssr, sse };
}
