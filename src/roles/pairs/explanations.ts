import { means, wordsOf } from "../../core/names/names";
import { quoted } from "../../core/report/words";
import type { Profile } from "../../readers/cells/profile";
import { listNames } from "../columns";
import type { Fixed, Side } from "./candidates";
import { NAMED } from "./name-evidence";
import type { Pair } from "./pair-score";

const NAMES_IN_REASON = 4;
const BY_VALUES: Record<Side, string> = {
  actual: "as the best match for the predictions",
  predicted: "by likeness to the actual values",
};

/** One line on what was chosen, and why. */
export function explainChoice(pairs: Pair[], fixed: Fixed): string {
  const why = (role: Side) => {
    if (fixed[role]) return "as chosen";
    const grounds = pairs.map((pair) => {
      if (pair[role].convention) return "by your column settings";
      return pair[`${role}Name`] > 0 || pair.sharesSubject ? "by name" : BY_VALUES[role];
    });
    return [...new Set(grounds)].join(" or ");
  };
  const describe = (role: Side) => {
    const columns = pairs.map((pair) => pair[role].column);
    return `${listNames(columns, NAMES_IN_REASON)}, ${why(role)}`;
  };
  return `Actual: ${describe("actual")}. Predicted: ${describe("predicted")}.`;
}

/** Why the best reading, `pairs`, is not good enough. */
export function explainDoubt(columns: Profile[], pairs: Pair[], fixed: Fixed): string {
  const numeric = columns.filter(({ kind }) => kind === "number");
  if (numeric.length === 0) {
    return "No column holds numbers. Regression needs numeric actual and predicted values; class labels need classification metrics.";
  }
  const quantities = numeric.filter(({ name }) => name !== "(column 1)" && !means(wordsOf(name), "bookkeeping"));
  if (numeric.length === 1 || quantities.length === 1) {
    const only = quoted((quantities[0] ?? numeric[0]).name);
    return `Only ${only} holds values to score. The table needs a column of actual values and one of predicted values.`;
  }
  const isKnown = (role: Side) => fixed[role] !== undefined || pairs.some((pair) => pair[`${role}Name`] >= NAMED);
  if (isKnown("actual") === isKnown("predicted")) {
    return "It is not clear which column holds the actual values and which the predictions.";
  }
  return `It is not clear which column holds the ${isKnown("actual") ? "predictions" : "actual values"}, if any does.`;
}
