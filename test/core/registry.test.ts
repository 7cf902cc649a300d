import { describe, expect, test } from "vitest";
import { PASSES, passJobs } from "../../src/core/assessment/passes";
import { compareModels } from "../../src/core/comparison/compare-models";
import { RANKING_METRICS } from "../../src/core/comparison/ranking-metrics";
import { SHARED_LENGTH, sharedCopier } from "../../src/core/data/memory";
import { mapColumns, subset } from "../../src/core/data/observations";
import { someMetrics } from "../../src/core/metrics/measure";
import { findMetric, METRICS } from "../../src/core/metrics/registry";
import { Summary } from "../../src/core/metrics/summary";
import { mainSums } from "../../src/core/metrics/sums";
import { History } from "../../src/core/time/history";
import { stepScales } from "../../src/core/time/scales";
import { expectClose } from "../support/close";
import { seeded, times } from "../support/random";

function observations(rows) {
  const random = seeded(1);
  const column = (valueAt) => Float64Array.from(times(rows, valueAt));
  const actual = column(() => random.uniform(20, 80));
  const predicted = column((row) => actual[row] + random.normal(1, 4));
  return {
    actual,
    predicted,
    weight: column((row) => 1 + (row % 3)),
    order: column((row) => row),
    series: column((row) => Math.floor((4 * row) / rows)),
    bands: [{ lower: column((row) => predicted[row] - 5), upper: column((row) => predicted[row] + 5), level: 0.8 }],
  };
}

function withSteps(data) {
  const history = new History(data);
  return new Summary(
    { ...data, previous: history.previousValues() },
    { steps: { season: 1, scales: stepScales(history, { length: 1 }) } },
  );
}

describe.each(METRICS)("$id", (metric) => {
  test("names every pass that it makes", () => {
    const summary = withSteps(observations(100));
    const made = new Set();
    const once = summary.once.bind(summary);
    summary.once = (compute) => (made.add(compute), once(compute));
    someMetrics(summary, [metric]);
    const named = (metric.needs ?? []).flatMap((pass) => [pass, pass.after ?? pass]);
    expect(new Set([...made].filter((compute) => "cost" in compute))).toEqual(new Set([mainSums, ...named]));
  });
});

test.each(
  RANKING_METRICS.flatMap((metric) => [
    [metric.id, "series", metric],
    [metric.id, "plain rows", metric],
  ]),
)("%s of %s is the weighted mean of its losses", (_, shape, metric) => {
  const summary = shape === "series" ? withSteps(observations(100)) : new Summary(observations(100));
  const [loss, { weight }] = [metric.loss.of(summary), summary.data];
  const mean = weight.reduce((total, w, row) => total + w * loss(row), 0) / weight.reduce((a, b) => a + b);
  expectClose(someMetrics(summary, [metric])[metric.id].value, metric.loss.isRoot ? Math.sqrt(mean) : mean);
});

test("the metric decides the ranking, and its losses the test", () => {
  const actual = new Float64Array(8).fill(10);
  const model = (name, errors) => ({
    name,
    summary: new Summary({ actual, predicted: actual.map((y, i) => y - errors[i]) }),
  });
  const models = [model("steady", [2, 2, 2, 2, 2, 2, 2, 2]), model("spiky", [0, 0, 0, 0, 0, 0, 0, 8])];
  expect(compareModels("y", models).comparisons[0].a).toBe("steady");
  const [byMae] = compareModels("y", models, findMetric("mae")).comparisons;
  expect(byMae).toMatchObject({ a: "spiky", metric: "mae", difference: -1, better: null });
  // The differences are seven of −2 and one of 6: their standard error is 1, and t(0.975, 7) is 2.364624.
  expectClose(byMae.high, -1 + 2.364624, 1e-6);
});

test("threads are given just the passes that are needed, longest first", () => {
  const summary = new Summary(mapColumns(observations(SHARED_LENGTH), sharedCopier()));
  const jobs = passJobs(summary, { metrics: ["medae", "d2_absolute", "r2"].map(findMetric) });
  const [medae, d2] = ["medae", "d2_absolute"].map((id) => findMetric(id).needs[0]);
  expect(jobs.map(({ passes }) => passes.map((place) => PASSES[place]))).toEqual([[mainSums], [d2.after, d2], [medae]]);
});

test("a subset keeps a column that it has never heard of", () => {
  const data = { ...observations(4), novel: [{ values: Float64Array.of(5, 6, 7, 8), level: 0.1 }] };
  expect(subset(data, Uint32Array.of(3, 1)).novel).toEqual([{ values: Float64Array.of(8, 6), level: 0.1 }]);
});
