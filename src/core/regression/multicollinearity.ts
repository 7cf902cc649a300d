import { about } from "../findings/check";
import type { Finding } from "../report/report";
import { listed, quoted } from "../report/words";
import { unscaledCovariance, varianceInflation } from "./inference";
import type { Solution } from "./least-squares";

const VIF_LIMIT = 10;

export const MULTICOLLINEARITY = { id: "multicollinearity", title: "Multicollinearity", plot: "coefficients" } as const;

export function findMulticollinearity(solution: Solution): Finding | undefined {
  const terms = solution.terms.map((term, at) => ({ ...term, at, vif: varianceInflation(solution, at) }));
  // The indicators of one column inflate each other whenever its first level is rare, which is no fault.
  const inflated = terms
    .filter((term) => term.vif > VIF_LIMIT && terms.every((other) => other === term || other.column !== term.column))
    .sort((a, b) => b.vif - a.vif);
  if (inflated.length === 0) return undefined;
  const [worst] = inflated;
  const tie = ({ at, vif }: typeof worst) => Math.abs(unscaledCovariance(solution, worst.at, at)) / Math.sqrt(vif);
  const closest = terms.filter((term) => term !== worst).reduce((a, b) => (tie(b) > tie(a) ? b : a));
  const names = listed(inflated.map(({ column, vif }) => `${quoted(column)} (VIF ${about(vif)})`));
  const [follow, coefficients] =
    inflated.length === 1 ? ["follows", "its coefficient is"] : ["follow", "their coefficients are"];
  return {
    ...MULTICOLLINEARITY,
    text: `${names} nearly ${follow} from the other features, so ${coefficients} unstable. ${quoted(worst.column)} is most tied to ${quoted(closest.column)}.`,
    advice: "Drop or combine some of these before reading their coefficients. The predictions suffer little.",
  };
}
