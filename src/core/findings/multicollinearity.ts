import { listed, quoted } from "../report/words";
import type { Check } from "./check";
import { about } from "./phrases";

export const multicollinearity: Check = {
  id: "multicollinearity",
  title: "Multicollinearity",
  plot: "coefficients",
  minRows: 0,
  isRule: true,
  seesOutliers: true,
  isIndependent: true,
  appliesTo: ({ context }) => context.collinearity !== undefined,
  detect({ context: { collinearity } }) {
    if (collinearity?.closest === undefined) return undefined;
    const { inflated, closest } = collinearity;
    const names = listed(inflated.map(({ column, vif }) => `${quoted(column)} (VIF ${about(vif)})`));
    const [follow, coefficients] =
      inflated.length === 1 ? ["follows", "its coefficient is"] : ["follow", "their coefficients are"];
    return {
      text: `${names} nearly ${follow} from the other features, so ${coefficients} unstable. ${quoted(inflated[0].column)} is most tied to ${quoted(closest)}.`,
      advice: "Drop or combine some of these before reading their coefficients. The predictions suffer little.",
      // It harms the coefficients and not the predictions, so it comes last.
      importance: -Infinity,
    };
  },
};
