import { Dependence } from "../data/dependence";
import { ar1Inflation, autocorrelation } from "./autocorrelation";
import { chiSquareTail, tTwoTailed } from "./distributions";
import { centred, dot, mean } from "./vectors";

export interface Test {
  estimate: number;
  standardError: number;
  df: number;
  t: number;
  /** Two-sided. */
  p: number;
}

const MIN_GROUPS = 8;

/** The Ljung–Box test that these autocorrelations, from lag 1 on, of `rows` values are all zero. */
export function ljungBox(lags: { value: number; pairs: number }[], rows: number): { statistic: number; p: number } {
  const statistic = lags.reduce(
    (total, { value, pairs }, at) => total + (pairs * rows * (rows + 2) * value ** 2) / (rows - at - 1) ** 2,
    0,
  );
  return { statistic, p: chiSquareTail(statistic, lags.length) };
}

function clusteredVariance(terms: Float64Array, groups: number, groupOf: (index: number) => number): number {
  if (groups < MIN_GROUPS) return 0;
  const totals = new Float64Array(groups);
  for (let i = 0; i < terms.length; i++) totals[groupOf(i)] += terms[i];
  return (dot(totals, totals) * groups) / (groups - 1);
}

/**
 * Tests an estimate whose error is the sum of `terms`, one for each row. In time order, the variance is the largest
 * of three: for AR(1) terms, for √n batch means, and for rows clustered by their time.
 */
export function testEstimate(estimate: number, terms: Float64Array, dependence?: Dependence): Test {
  const rows = terms.length;
  const deviations = centred(terms);
  const independent = (dot(deviations, deviations) * rows) / (rows - 1);
  let variance = independent;
  if (dependence) {
    const { stretch, sharedTimes } = dependence;
    const persistence = autocorrelation(deviations, 1, stretch).value;
    const batches = Math.floor(Math.sqrt(rows));
    variance = Math.max(
      // The second term undoes the bias of a sample autocorrelation towards zero.
      independent * ar1Inflation(persistence + (1 + 4 * persistence) / rows),
      clusteredVariance(deviations, batches, (i) => Math.floor((i * batches) / rows)),
      sharedTimes ? clusteredVariance(deviations, sharedTimes.count, (i) => sharedTimes.of[i]) : 0,
    );
  }
  const df = Math.max(1, variance > independent ? (rows * independent) / variance / 2 : rows - 1);
  const t = estimate / Math.sqrt(variance) || 0;
  return { estimate, standardError: Math.sqrt(variance), df, t, p: tTwoTailed(t, df) };
}

/** With no weights and no order, this is Student's t test. */
export function testMean(values: Float64Array, dependence?: Dependence, weight?: Float64Array): Test {
  const estimate = mean(values, weight);
  const total = values.length * (weight ? mean(weight) : 1);
  const terms = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) terms[i] = ((values[i] - estimate) * (weight ? weight[i] : 1)) / total;
  return testEstimate(estimate, terms, dependence);
}
