import type { Check } from "../check";
import { about, percent } from "../phrases";
import { CAUSE } from "./cause";

const MIN_SHARE = 0.02;
/** In standard deviations of the actual values, and in standard errors. */
const MIN_DIFFERENCE = 0.3;
const MIN_Z = 4;

/** That rows lack a prediction the verdict says anyway. This says that they are not like the others. */
export const missingPredictions: Check = {
  ...CAUSE,
  id: "missing-predictions",
  title: "Missing predictions",
  plot: "metrics",
  detect({ context: { whole } }) {
    const { judged } = whole.options;
    // In time order, the rows with no prediction are mostly the history that was trained on.
    if (!judged?.unpredicted || whole.data.order) return undefined;
    const { rows, meanActual } = judged.unpredicted;
    const difference = Math.abs(meanActual - whole.meanActual) / whole.actualSd;
    const z = difference / Math.sqrt(1 / rows + 1 / whole.rows);
    if (!(rows >= MIN_SHARE * judged.rows && difference >= MIN_DIFFERENCE && z >= MIN_Z)) return undefined;
    return {
      text: `The ${percent(rows / judged.rows)} of rows with no prediction are not like the others: their actual values average ${about(meanActual)}, against ${about(whole.meanActual)}. So the metrics do not hold for the whole table.`,
      advice: "Find why those rows were dropped, such as a missing feature or a failed join, and predict them too.",
      importance: 6.2,
      // Rows that are chosen by their outcome bend and shift the errors of the rest.
      explains: (id) => ["bias", "scale", "curvature", "weak-segment"].includes(id),
    };
  },
};
