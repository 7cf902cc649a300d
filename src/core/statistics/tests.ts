import { Dependence, type Clusters } from "../data/dependence";
import { rememberingWeakly } from "../data/remembering";
import { ar1Inflation, autocorrelation, blockInflation } from "./autocorrelation";
import { chiSquareTail, tTwoTailed } from "./distributions";
import { centred, dot, mean, tabulate } from "./vectors";

export interface Test {
  estimate: number;
  standardError: number;
  df: number;
  t: number;
  /** Two-sided. */
  p: number;
}

const MIN_BATCHES = 8;

/** The Ljung–Box test that these autocorrelations, from lag 1 on, of `rows` values are all zero. */
export function ljungBox(lags: { value: number; pairs: number }[], rows: number): { statistic: number; p: number } {
  const statistic = lags.reduce(
    (total, { value, pairs }, at) => total + (pairs * rows * (rows + 2) * value ** 2) / (rows - at - 1) ** 2,
    0,
  );
  return { statistic, p: chiSquareTail(statistic, lags.length) };
}

function clusterTotals(values: Float64Array, { of, count }: Clusters): Float64Array {
  const totals = new Float64Array(count);
  for (let i = 0; i < values.length; i++) totals[of[i]] += values[i];
  return totals;
}

/** The size of the cluster that the average row is in. */
export const meanClusterSize = rememberingWeakly(({ of, count }: Clusters): number => {
  const sizes = clusterTotals(new Float64Array(of.length).fill(1), { of, count });
  return dot(sizes, sizes) / of.length;
});

function clusteredVariance(deviations: Float64Array, clusters: Clusters): number {
  const totals = clusterTotals(deviations, clusters);
  return (
    (dot(totals, totals) * clusters.count * (clusters.areInOrder ? blockInflation(totals) : 1)) / (clusters.count - 1)
  );
}

/** How many times the variance of a mean is what independent rows would give. */
export function designEffect(values: Float64Array, clusters: Clusters): number {
  if (clusters.count < 2) return 1;
  const deviations = centred(values);
  return Math.max(1, clusteredVariance(deviations, clusters) / dot(deviations, deviations) || 1);
}

/** The larger of two variances for terms in time order: as an AR(1) process, and from √n batch means. */
function serialVariance(deviations: Float64Array, independent: number, stretch?: Float64Array): number {
  const rows = deviations.length;
  const persistence = autocorrelation(deviations, 1, stretch).value;
  const count = Math.floor(Math.sqrt(rows));
  const batches = { count, of: tabulate(rows, (i) => Math.floor((i * count) / rows)) };
  return Math.max(
    // The second term undoes the bias of a sample autocorrelation towards zero.
    independent * ar1Inflation(persistence + (1 + 4 * persistence) / rows),
    count < MIN_BATCHES ? 0 : clusteredVariance(deviations, batches),
  );
}

/** Tests an estimate whose error is the sum of `terms`, one for each row, by the largest variance that applies. */
export function testEstimate(estimate: number, terms: Float64Array, dependence?: Dependence): Test {
  const rows = terms.length;
  const deviations = centred(terms);
  const independent = (dot(deviations, deviations) * rows) / (rows - 1);
  const serial = dependence?.isSerial ? serialVariance(deviations, independent, dependence.stretch) : independent;
  const { variance, df } = [
    { variance: serial, df: serial > independent ? (rows * independent) / serial / 2 : rows - 1 },
    // Clusters of unequal size count as fewer.
    ...(dependence?.clusterings() ?? []).map((clusters) => ({
      // One cluster is one observation, and that cannot tell itself from chance.
      variance: clusters.count > 1 ? clusteredVariance(deviations, clusters) : estimate ** 2,
      df: rows / meanClusterSize(clusters) - 1,
    })),
  ]
    .map((candidate) => ({ ...candidate, df: Math.max(1, candidate.df) }))
    .reduce((a, b) => (b.variance > a.variance ? b : a));
  const t = estimate / Math.sqrt(variance) || 0;
  return { estimate, standardError: Math.sqrt(variance), df, t, p: tTwoTailed(t, df) };
}

/** With no weights and no dependence, this is Student's t test. */
export function testMean(values: Float64Array, dependence?: Dependence, weight?: Float64Array): Test {
  const estimate = mean(values, weight);
  const total = values.length * (weight ? mean(weight) : 1);
  const terms = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) terms[i] = ((values[i] - estimate) * (weight ? weight[i] : 1)) / total;
  return testEstimate(estimate, terms, dependence);
}
