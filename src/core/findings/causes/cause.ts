import { subset, type Observations } from "../../data/observations";
import { coded, positionsWhere } from "../../data/positions";
import type { Summary } from "../../metrics/summary";
import { plus, rootMeanSquare } from "../../statistics/vectors";
import type { Case } from "../case";
import type { Check } from "../check";

/** A mistake shows in few rows, so a check for one need not read more than this. */
export const ROWS_READ = 4000;

/** What every check for a common mistake shares. They are rules, and see the rows before any outlier is set aside. */
export const CAUSE = {
  kind: "cause",
  listedAs: "common mistakes",
  plot: "fit",
  minRows: 30,
  isRule: true,
  seesOutliers: true,
} satisfies Partial<Check>;

/** Faults that a mistake in the predictions cannot bring about. */
const APART = ["capped-target", "overfit-gap"];
export const explainsTheRest = (id: string) => !APART.includes(id);

/** About `ROWS_READ` of so many positions. An irrational stride falls in step with no pattern in the rows. */
export const spreadPositions = (rows: number) => positionsWhere(rows, (i) => (i * Math.SQRT2) % 1 < ROWS_READ / rows);

function spreadRows({ sample }: Summary): Observations {
  const { actual, predicted, weight } = sample.data;
  const all = { actual, predicted, weight };
  const weighed = weight ? rowsWhere(all, (i) => weight[i] > 0) : all;
  return subset(weighed, spreadPositions(weighed.actual.length));
}

/** Rows from all over the table, in its order. */
export const rowsOf = ({ context }: Case): Observations => context.whole.once(spreadRows);

export const rowsWhere = (data: Observations, isKept: (position: number) => boolean): Observations =>
  subset(data, positionsWhere(data.actual.length, isKept));

export const rmseOf = ({ actual, predicted, weight }: Observations, replaced = predicted): number =>
  rootMeanSquare(plus(actual, replaced, -1), weight);

/** Each different value with its number of rows, the commonest first. */
export function tally(values: Float64Array): { value: number; rows: number }[] {
  const { codes, firstRows } = coded(values);
  const counts = firstRows.map((row) => ({ value: values[row], rows: 0 }));
  for (const code of codes) counts[code].rows++;
  return counts.sort((a, b) => b.rows - a.rows);
}
