import { unscaledCovariance, varianceInflation } from "./inference";
import type { Solution } from "./least-squares";

const VIF_LIMIT = 10;

export interface Collinearity {
  /** The features whose variance inflation factor is high, the highest first. */
  inflated: { column: string; vif: number }[];
  /** The feature that the first of them is most tied to. */
  closest?: string;
}

export function collinearityOf(solution: Solution): Collinearity {
  const terms = solution.terms.map((term, at) => ({ ...term, at, vif: varianceInflation(solution, at) }));
  // The indicators of one column inflate each other whenever its first level is rare, which is no fault.
  const inflated = terms
    .filter((term) => term.vif > VIF_LIMIT && terms.every((other) => other === term || other.column !== term.column))
    .sort((a, b) => b.vif - a.vif);
  if (inflated.length === 0) return { inflated: [] };
  const [worst] = inflated;
  const tie = ({ at, vif }: typeof worst) => Math.abs(unscaledCovariance(solution, worst.at, at)) / Math.sqrt(vif);
  const closest = terms.filter((term) => term !== worst).reduce((a, b) => (tie(b) > tie(a) ? b : a));
  return { inflated: inflated.map(({ column, vif }) => ({ column, vif })), closest: closest.column };
}
