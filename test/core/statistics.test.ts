import { describe, expect, test } from "vitest";
import { fitMean } from "../../src/core/findings/mean-fit";
import { kurtosisZ } from "../../src/core/findings/tail-checks";
import { autocorrelation } from "../../src/core/statistics/autocorrelation";
import { relativeDifference, restOfLogRatio } from "../../src/core/statistics/deviance";
import { chiSquareTail, normalQuantile, tMultiplier, tTwoTailed } from "../../src/core/statistics/distributions";
import { quantile } from "../../src/core/statistics/quantiles";
import { rankShares, sortedPositions } from "../../src/core/statistics/ranks";
import { ljungBox, testMean } from "../../src/core/statistics/tests";
import { centred, kurtosis, plus } from "../../src/core/statistics/vectors";
import { expectClose } from "../support/close";
import { evaluate, REFERENCE, referenceText } from "../support/evaluate";
import { seeded, times } from "../support/random";

describe("on the Boston residuals, as SciPy and statsmodels give them:", () => {
  const { checks } = REFERENCE["boston-holdout.csv"];
  const rows = referenceText("boston-holdout.csv").trim().split("\n").slice(1);
  const [actual, predicted] = [9, 10].map((column) => Float64Array.from(rows, (row) => Number(row.split(",")[column])));
  const residuals = plus(actual, predicted, -1);

  test("the t test of the mean", () => {
    const { t, p } = testMean(residuals);
    expectClose(t, checks.bias_t[0]);
    expectClose(p, checks.bias_t[1]);
  });

  test("the calibration slope, and its HC3 p-value", () => {
    const { slope } = fitMean({ residuals, level: predicted });
    expectClose(1 + slope.coefficient, checks.calibration.slope);
    // statsmodels' HC3 t value, with 98 degrees of freedom.
    expectClose(slope.p, 0.4160829558859606, 0.01);
  });

  test("Ljung–Box", () => {
    const { statistic, p } = ljungBox(
      times(10, (at) => autocorrelation(centred(residuals), at + 1)),
      99,
    );
    expectClose(statistic, checks.ljung_box_10[0]);
    expectClose(p, checks.ljung_box_10[1]);
  });

  test("the kurtosis, and scipy.stats.kurtosistest", () => {
    expectClose(kurtosis(residuals) - 3, checks.excess_kurtosis);
    expectClose(kurtosisZ(kurtosis(residuals), 99), 2.7075174042105625);
  });

  test("small p-values keep their digits", () => {
    expectClose(chiSquareTail(checks.jarque_bera[0], 2), checks.jarque_bera[1]);
    expectClose(tTwoTailed(-6.069230547894844, 441), 2.7717318767160983e-9);
  });
});

test("comparisons are paired t tests on squared errors, corrected for three pairs", async () => {
  const { comparisons } = await evaluate(referenceText("diabetes-models.csv"));
  const expected = REFERENCE["diabetes-models.csv"].paired_t_on_squared_error;
  expect(comparisons).toHaveLength(2);
  for (const { a, b, p } of comparisons) expectClose(p, 3 * expected[`${a} vs ${b}`][1]);
});

test("quantiles of distributions agree with printed tables", () => {
  expectClose(normalQuantile(0.975), 1.959964, 1e-6);
  const table = { 1: 12.7062, 2: 4.3027, 3: 3.1824, 7: 2.3646, 30: 2.0423, 1000: 1.9623 };
  for (const [df, value] of Object.entries(table)) expectClose(tMultiplier(Number(df)), value, 1e-4);
  for (const df of times(400, (at) => at + 1)) expectClose(tTwoTailed(tMultiplier(df), df), 0.05, 1e-6);
});

test("tied values share their mean rank", () => {
  expect([...rankShares(Float64Array.of(5, 1, 5, 9))]).toEqual([0.5, 0.125, 0.5, 0.875]);
});

test("the weighted median of 100,000 rows is that of the rows repeated", () => {
  const random = seeded(1);
  const of = Float64Array.from(times(100_000, () => random.normal()));
  const weight = of.map((value) => (value > 1 ? 3 : random.pick([0, 1, 2])));
  const repeated = Float64Array.from([...of].flatMap((value, at) => times(weight[at], () => value))).sort();
  const middle = (repeated.length - 1) / 2;
  expectClose(quantile({ of, weight }, 0.5), (repeated[Math.floor(middle)] + repeated[Math.ceil(middle)]) / 2);
});

test("the logarithm of a ratio agrees with Math.log1p to the last digits", () => {
  const logRatio = (a, b, difference) => {
    const relative = relativeDifference(a, b, difference);
    return relative + restOfLogRatio(a, b, relative);
  };
  for (const x of [1e-300, -1e-9, ...times(2000, (at) => at / 1000 - 0.9995)])
    expectClose(logRatio(1 + x, 1, x), Math.log1p(x), 1e-15);
  expectClose(logRatio(1.6e308, 1.5e308, 1e307), Math.log1p(1 / 15), 1e-15);
});

test("the radix sort orders numbers of every sign and size", () => {
  const random = seeded(2);
  const values = Float64Array.from(
    times(5000, () =>
      random.pick([0, -0, 1, -1, 1e9 + random.normal(), random.normal() * 10 ** random.uniform(-300, 300)]),
    ),
  );
  expect(Array.from(sortedPositions(values), (at) => values[at] + 0)).toEqual(
    [...values].sort((a, b) => a - b).map((value) => value + 0),
  );
});

test("values that share their leading bits are ordered too, and equal ones keep their order", () => {
  const random = seeded(3);
  const near = (center) => center + center * Number.EPSILON * Math.floor(2 ** random.uniform(0, 31));
  const values = Float64Array.from(
    times(9000, () => random.pick([near(1.7e12), near(-3), 5e-324 * random.pick([1, 2, 3])])),
  );
  expect([...sortedPositions(values)]).toEqual([...values.keys()].sort((a, b) => values[a] - values[b]));
});
