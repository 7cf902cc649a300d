import type { Loss } from "../metrics/metric";
import { Summary } from "../metrics/summary";
import type { Comparison } from "../report/report";
import { tMultiplier } from "../statistics/distributions";
import { signFlipTest } from "../statistics/sign-flips";
import { testMean } from "../statistics/tests";
import { mean, sum, times } from "../statistics/vectors";

/** Relative to `unit`, since the test squares them and a diverged model would overflow. */
export function lossDifferences(loss: Loss, a: Summary, b: Summary, unit: number): Float64Array {
  const [ofA, ofB, again] = [loss.of(a), loss.of(b), loss.isRoot ? unit : 1];
  const differences = new Float64Array(a.rows);
  for (let i = 0; i < differences.length; i++) differences[i] = (ofA(i) - ofB(i)) / unit / again;
  return differences;
}

interface DifferenceTest {
  name: Comparison["test"];
  p: number;
  /** How far the 95% interval's ends are from the mean difference. */
  margins: number[];
}

/** Tests that the mean difference in loss is zero, allowing for rows that go together. */
export function testDifference(differences: Float64Array, { dependence, data: { weight } }: Summary): DifferenceTest {
  const byT = (values: Float64Array): DifferenceTest => {
    const { p, df, standardError } = testMean(values, dependence, weight);
    const name = !dependence
      ? "paired t"
      : dependence.isInTime && dependence.independent?.of !== "series"
        ? "Diebold–Mariano"
        : "cluster-robust t";
    return { name, p, margins: [-1, 1].map((side) => side * tMultiplier(df) * standardError) };
  };
  const series = dependence?.fewSeries;
  if (!series) return byT(differences);

  const weighted = times(differences, weight);
  const perSeries = (weight ? sum(weight) : differences.length) / series.length;
  const parts = series.map(({ from, to }) => sum(weighted.subarray(from, to)) / perSeries);
  const { p, interval } = signFlipTest(parts);
  if (!interval) return byT(differences);
  // The series may share shocks in time too, which show in what is left when their own means are taken off.
  const [overall, within] = [mean(differences, weight), new Float64Array(differences.length)];
  for (const { from, to } of series) {
    const own = differences.subarray(from, to);
    const offset = overall - (mean(own, weight?.subarray(from, to)) || 0);
    within.set(
      own.map((difference) => difference + offset),
      from,
    );
  }
  const inTime = byT(within);
  const margins = [
    Math.min(interval[0] - overall, inTime.margins[0]),
    Math.max(interval[1] - overall, inTime.margins[1]),
  ];
  return { name: p > inTime.p ? "sign-flip" : inTime.name, p: Math.max(p, inTime.p), margins };
}
