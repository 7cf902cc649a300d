import type { Check } from "../check";
import { about, percent } from "../phrases";
import { CAUSE, explainsTheRest, rmseOf, rowsOf, rowsWhere, tally } from "./cause";

/** Beside the usual error: what a prediction saved in single precision may be off by. */
const EXACT = 1e-4;
const MIN_SHARE = 0.05;
const MIN_VALUES = 8;

export const leakedRows: Check = {
  ...CAUSE,
  id: "leaked-rows",
  title: "Leaked rows",
  detect(subject) {
    const { whole } = subject.context;
    // Series may differ so much in size that one's errors are nothing beside another's.
    const tolerance = (value: number) => Math.min(EXACT * whole.rmse, 1e-6 * Math.abs(value));
    const data = rowsOf(subject);
    const isExact = (i: number) => Math.abs(data.actual[i] - data.predicted[i]) < tolerance(data.actual[i]);
    const exact = rowsWhere(data, isExact);
    const share = exact.actual.length / data.actual.length;
    if (share < MIN_SHARE || share > 0.9 || tally(exact.actual).length < MIN_VALUES) return undefined;
    // Rounded predictions, and copies of other rows' values, hit the mark by chance.
    const others = rowsWhere(data, (i) => !isExact(i) && data.actual[i] !== data.predicted[i]);
    const values = new Set(data.actual);
    if (others.predicted.filter((value) => values.has(value)).length > 0.3 * others.actual.length) return undefined;
    if (others.actual.length < MIN_VALUES) return undefined;
    return {
      headline: `${percent(share)} of the rows are predicted exactly, so the model has probably seen them.`,
      text: `${percent(share)} of the predictions equal their actual values. On the other rows RMSE is ${about(rmseOf(others))}, not ${about(whole.rmse)}.`,
      advice:
        "Look for duplicates or an overlap between the training rows and these, and score only rows that the model has not seen.",
      importance: 6.8,
      explains: explainsTheRest,
    };
  },
};
