import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allMetrics } from "../../src/core/metrics/measure";
import { METRICS } from "../../src/core/metrics/registry";
import { Summary } from "../../src/core/metrics/summary";
import { quantile } from "../../src/core/statistics/quantiles";
import { expectClose } from "../support/close";
import { csv, evaluate, valuesOf } from "../support/evaluate";
import { seeded, times } from "../support/random";

function measure(rows, weights) {
  const [actual, predicted] = [0, 1].map((column) => Float64Array.from(rows, (row) => row[column]));
  const weight = weights && Float64Array.from(weights);
  return allMetrics(new Summary({ actual, predicted, weight }, { predictors: 3, withIntervals: true }));
}

function sample(seed, count = 200) {
  const random = seeded(seed);
  return times(count, () => random.uniform(20, 80)).map((y) => [y, y + random.normal(1, 4)]);
}

function expectSame(changed, original, { except = [], factor = () => 1 } = {}) {
  const found = valuesOf(changed);
  for (const [id, value] of Object.entries(valuesOf(original))) {
    if (!except.includes(id)) expectClose(found[id], value === null ? null : value * factor(id), 1e-9, id);
  }
}

const STEPWISE = ["mda", "mase", "rmsse"];
/** Interpolating between ranks depends on how many there are. */
const COUNTING = ["df", "adj_r2", "p90_error", "p99_error"];
const TOTALS = ["sse", "sst", "ssr"];

describe.each([1, 2, 3])("every metric, on sample %i,", (seed) => {
  const rows = sample(seed);

  test("ignores row order, unless it is about steps", () => {
    expectSame(measure(rows.toSorted((a, b) => a[1] - b[1])), measure(rows), { except: STEPWISE });
  });

  test("scales with the units, with their square, or not at all", () => {
    const powers = {
      mae: 1,
      rmse: 1,
      medae: 1,
      bias: 1,
      max_error: 1,
      p90_error: 1,
      p99_error: 1,
      poisson_deviance: 1,
      tweedie_deviance: 0.5,
      mse: 2,
      sse: 2,
      sst: 2,
      ssr: 2,
    };
    const scaled = rows.map((row) => row.map((value) => 1000 * value));
    expectSame(measure(scaled), measure(rows), { except: ["rmsle"], factor: (id) => 1000 ** (powers[id] ?? 0) });
  });

  test("is unchanged by repeating the rows, unless it counts them", () => {
    const factor = (id) => (TOTALS.includes(id) ? 2 : 1);
    expectSame(measure([...rows, ...rows]), measure(rows), { except: [...STEPWISE, ...COUNTING], factor });
  });

  test("is unchanged by weights of one, and takes whole weights as repeats", () => {
    expectSame(
      measure(
        rows,
        rows.map(() => 1),
      ),
      measure(rows),
    );
    const weights = rows.map((_, at) => 1 + (at % 3));
    const repeated = rows.flatMap((row, at) => times(weights[at], () => row));
    expectSame(measure(rows, weights), measure(repeated), { except: [...STEPWISE, ...COUNTING] });
  });

  test("lies inside its own interval", () => {
    const withIntervals = Object.values(measure(rows)).filter(({ low }) => low !== undefined);
    expect(withIntervals.length).toBeGreaterThan(20);
    for (const { low, value, high } of withIntervals) expect(low < value && value < high).toBe(true);
  });

  test("survives an offset of a billion, unless it is relative to the values", () => {
    const exact = rows.map((row) => row.map((value) => Math.round(value * 1024) / 1024));
    const except = [
      "rmsle",
      "mape",
      "smape",
      "wape",
      "kge",
      "poisson_deviance",
      "gamma_deviance",
      "tweedie_deviance",
      "d2_poisson",
      "total_ratio",
    ];
    expectSame(measure(exact.map((row) => row.map((value) => value + 1e9))), measure(exact), { except });
  });
});

test("any finite values give a finite number, or null with a reason", () => {
  const value = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer({ min: -2, max: 2 }));
  const property = fc.property(fc.array(fc.tuple(value, value), { minLength: 1, maxLength: 8 }), (rows) => {
    for (const { value, reason } of Object.values(measure(rows))) expect(Number.isFinite(value) || !!reason).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("baselines are the errors of predicting the mean or the median", () => {
  // Mean 4, median 2.
  const { mse, rmse, mae, medae } = measure([
    [1, 0],
    [2, 0],
    [9, 0],
  ]);
  expectClose(mse.baseline, 38 / 3);
  expectClose(rmse.baseline, Math.sqrt(38 / 3));
  expectClose(mae.baseline, 8 / 3);
  expectClose(medae.baseline, 1);
});

test("SSR is remarked on only when the sums of squares do not add up", () => {
  // The least-squares line through (1, 1), (2, 3), (3, 2) predicts 1.5, 2 and 2.5.
  expect(
    measure([
      [1, 1.5],
      [3, 2],
      [2, 2.5],
    ]).ssr,
  ).toMatchObject({ value: 0.5, baseline: undefined });
  expect(
    measure([
      [1, 1],
      [3, 2],
      [2, 3],
    ]).ssr.note,
  ).toMatch(/least-squares/);
});

test("ids are unique", () => {
  expect(new Set(METRICS.map(({ id }) => id)).size).toBe(METRICS.length);
});

test.each([
  ["spread values", (random) => random.normal()],
  ["a few tied values", (random) => random.pick([0, 0, 1, 5])],
  ["a period", (_, row) => row % 7],
  ["sorted values", (_, row) => row],
])("quantiles of 100,001 rows of %s equal those from sorting", (_, make) => {
  const random = seeded(4);
  const values = Float64Array.from(times(100_001, (row) => make(random, row)));
  const sorted = values.toSorted();
  for (const share of [0, 0.5, 0.9, 0.99, 1])
    expectClose(quantile({ of: values }, share), sorted[Math.round(share * 100_000)]);
});

test("the deviances keep their digits when errors are tiny beside the values", async () => {
  // To the first order they are e² / p and e² / p², and the next order is 1e-15 of that.
  const { models } = await evaluate(csv({ actual: [1e15 + 3, 2e15 - 4], predicted: [1e15, 2e15] }));
  expectClose(models[0].metrics.poisson_deviance.value, (9e-15 + 8e-15) / 2, 1e-12);
  expectClose(models[0].metrics.gamma_deviance.value, (9e-30 + 4e-30) / 2, 1e-12);
});
