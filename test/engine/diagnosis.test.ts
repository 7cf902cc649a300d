import { describe, expect, test } from "vitest";
import { CHECKS } from "../../src/core/findings/registry";
import { parseGate, withGates } from "../../src/core/report/gates";
import { expectClose } from "../support/close";
import { csv, evaluate, evaluatorOf, REFERENCE, referenceText } from "../support/evaluate";
import { seeded, times } from "../support/random";
import { outcomes, prices, SCENARIOS, simulate } from "../support/scenarios";

async function rates(scenarios, runs) {
  const tallies = {};
  for (const [at, scenario] of scenarios.entries()) {
    for (let run = 0; run < runs; run++) {
      const report = await evaluate(simulate(scenario, 1000 * at + run));
      expect(JSON.stringify(report.models[0].findings)).not.toMatch(/NaN|undefined|Infinity/);
      for (const [rate, hit] of outcomes(scenario, report)) (tallies[rate] ??= []).push(hit);
    }
  }
  return Object.fromEntries(
    Object.entries(tallies).map(([rate, hits]) => [rate, hits.filter(Boolean).length / hits.length]),
  );
}

const idsIn = async (text, options) => (await evaluate(text, options)).models[0].findings.map(({ id }) => id);

test("every check of predictions has a scenario", () => {
  expect(new Set(SCENARIOS.flatMap(({ finding }) => finding ?? []))).toEqual(
    new Set(CHECKS.filter(({ id }) => id !== "multicollinearity").map(({ id }) => id)),
  );
});

test.each(SCENARIOS.filter(({ finding }) => finding))("$name is found, and listed first", async (scenario) => {
  const found = await rates([scenario], 5);
  expect(Math.min(found.found, found["listed first"])).toBeGreaterThanOrEqual(0.8);
});

test("sound models seldom get a finding, and their intervals cover", async () => {
  const found = await rates(
    SCENARIOS.filter(({ clean }) => clean),
    20,
  );
  expect(found["false alarms"]).toBeLessThanOrEqual(0.06);
  expect(found["intervals that cover"]).toBeGreaterThan(0.91);
  expect(found["intervals that cover"]).toBeLessThan(0.99);
});

test("errors that run together still give covering intervals, and few false winners", async () => {
  const found = await rates(
    SCENARIOS.filter(({ finding, better }) => finding === "autocorrelation" || better !== undefined),
    40,
  );
  expect(found["intervals that cover"]).toBeGreaterThan(0.87);
  expect(found["false winners"]).toBeLessThanOrEqual(0.125);
  expect(found["true winners"]).toBeGreaterThan(0.9);
});

test("a trifle in 250,000 rows is no finding, and the report says that it sampled", async () => {
  const report = await evaluate(simulate({ rows: 250_000, make: prices((random) => random.normal(400, 8000)) }, 1));
  expect(report.models[0].findings).toEqual([]);
  expect(report.models[0].metrics.bias.low).toBeGreaterThan(0);
  expect(report.notes.join()).toMatch(/seeded sample/);
});

test("a weak segment is found in a sample, and its filter selects it exactly", async () => {
  const text = simulate({ ...SCENARIOS.find(({ finding }) => finding === "weak-segment"), rows: 210_000 }, 1);
  const evaluator = evaluatorOf(text);
  const [segment] = (await evaluator.evaluate({})).models[0].segments;
  expect(segment.label).toBe("district = c");
  expect((await evaluator.evaluate({ filter: segment.filter })).models[0].rows).toBe(text.match(/^c,/gm).length);
});

test("a bias is given with its size, and what removing it would gain", async () => {
  // Errors of 3 ± 4, so the RMSE is 5, and 4 without the bias.
  const predicted = times(100, (row) => 10 * (row >> 1));
  const { findings } = (
    await evaluate(csv({ actual: predicted.map((value, row) => value + (row % 2 ? 7 : -1)), predicted }))
  ).models[0];
  expect(findings.map(({ text }) => text)).toEqual([
    "Predictions are 3.00 too low on average. Removing that would cut RMSE from 5.00 to 4.00.",
  ]);
});

test("columns made from the errors are no segments", async () => {
  const random = seeded(2);
  const errors = times(600, () => random.normal(0, 3));
  const predicted = errors.map(() => random.uniform(30, 70));
  const actual = errors.map((error, row) => predicted[row] + error);
  const derived = {
    miss: errors.map(Math.abs),
    gap: errors,
    bigger: actual.map(Math.log),
    error_band: errors.map((error) => (error > 3 ? "high" : "low")),
  };
  expect(await idsIn(csv({ actual, predicted, ...derived }))).toEqual([]);
});

test("adjusted R² is not held against rows that were held out", async () => {
  const random = seeded(3);
  const actual = times(24, () => random.normal(50, 10));
  const predicted = actual.map((value) => value + random.normal(0, 5));
  expect(await idsIn(csv({ actual, predicted }), { predictors: 15 })).toContain("overfit-gap");
  expect(await idsIn(csv({ y_test: actual, y_pred: predicted }), { predictors: 15 })).not.toContain("overfit-gap");
});

test("few rows are said to be too few", async () => {
  const { verdict, models } = await evaluate("actual,predicted\n1,1.5\n2,1.7\n4,4.4\n8,7.5\n");
  expect(verdict).toMatch(/Too few rows/);
  expect(models[0].unchecked.join()).toMatch(/curvature.*more rows/);
});

describe("the panel of forecasts", () => {
  test("has each series' metrics", async () => {
    const [model] = (await evaluate(referenceText("forecast-panel.csv"))).models;
    expect(model.series.groups.map(({ filter }) => filter[0].level)).toEqual(["drivers", "accidents", "air"]);
    for (const { filter, metrics } of model.series.groups) {
      const expected = REFERENCE["forecast-panel.csv"].ETS.by_series[filter[0].level];
      for (const id of ["mae", "rmse", "bias", "r2", "mape", "mda", "mase"])
        expectClose(metrics[id].value, expected[id], 1e-9, id);
    }
  });

  test("draws one series over time, with its band", async () => {
    const evaluator = evaluatorOf(referenceText("forecast-panel.csv"));
    await evaluator.evaluate({});
    const { points, xIsTime } = await evaluator.query({ kind: "timeline", model: 0, series: "air" });
    expect([points.length, xIsTime]).toEqual([144, true]);
    expect(points[0]).toMatchObject({ x: Date.UTC(1949, 0, 1), actual: 112, lower: 93.625, upper: 128.724, line: 2 });
  });
});

test.each([
  ["columns with different gaps", "actual,pred_a,pred_b\n1,2,\n2,3,5\n3,4,6\n4,,7\n5,6,8\n"],
  [
    "a long table in two orders",
    "model,actual,predicted\nridge,1,2\nridge,2,3\nridge,3,4\nridge,5,6\nknn,5,8\nknn,4,7\nknn,3,6\nknn,2,5\n",
  ],
])("models are ranked on the rows that they share: %s", async (_, text) => {
  const [{ rows, models }] = (await evaluate(text)).leaderboards;
  expect([rows, ...models.map(({ rmse }) => rmse)]).toEqual([3, 1, 3]);
});

test("error by a column gives each label, and rows with none", async () => {
  const evaluator = evaluatorOf("actual,predicted,shop\n1,2,a\n2,5,b\n3,4,a\n4,6,\n");
  await evaluator.evaluate({});
  const { groups } = await evaluator.query({ kind: "breakdown", model: 0, column: "shop" });
  expect(groups.map(({ label, rows, metrics }) => [label, rows, metrics.mae.value])).toEqual([
    ["shop = b", 1, 3],
    ["shop has no value", 1, 2],
    ["shop = a", 2, 1],
  ]);
});

test("weights of zero are no rows, and weights that are all zero are refused", async () => {
  const { metrics } = (await evaluate("actual,predicted,w\n2,1,1\n2,4,1\n0,9,0\n", { weight: "w" })).models[0];
  expect([metrics.mae.value, metrics.mape.value, metrics.r2.value, metrics.max_error.value]).toEqual([
    1.5,
    75,
    null,
    9,
  ]);
  await expect(evaluate("actual,predicted,w\n2,1,0\n3,4,0\n", { weight: "w" })).rejects.toThrow(/Every weight/);
});

test.each([
  ["a column of NaN", "actual,pred_a,pred_b\n1,2,nan\n2,3,nan\n4,5,nan\n", "pred_b"],
  ["a label of a long table", "model,actual,predicted\nridge,1,2\nridge,2,3\nknn,1,\nknn,2,\n", "knn"],
  [
    "NaN on the test rows",
    "split,actual,pred_a,pred_b\ntrain,1,2,1\ntrain,2,3,2\ntrain,5,6,5\ntest,4,5,\ntest,3,4,\n",
    "pred_b",
  ],
])("a model with no usable prediction is named, and fails its gate: %s", async (_, text, name) => {
  const { gates, notes } = withGates(await evaluate(text), [parseGate("rmse<5")]);
  expect(gates.filter(({ passed }) => !passed)).toMatchObject([{ model: name, value: null }]);
  expect(notes[0]).toContain(`"${name}" cannot be judged`);
});

test("findings say when their figures leave the dominant outliers out", async () => {
  const predicted = times(100, (row) => row);
  const { findings } = (
    await evaluate(
      csv({ actual: predicted.map((value, row) => value + (row === 9 ? -900 : row % 2 ? 7 : -1)), predicted }),
    )
  ).models[0];
  expect(findings.map(({ id }) => id)).toEqual(["outlier-dominated", "bias"]);
  expect(findings[1].text).toMatch(/^Apart from the dominant outlier, predictions are 2\.96 too low/);
});

test("a trending series that is predicted too high has a bias, besides its slope", async () => {
  const random = seeded(4);
  const predicted = times(120, (row) => row);
  const date = predicted.map((row) => new Date(Date.UTC(2020, 0, 1 + row)).toISOString().slice(0, 10));
  const ids = await idsIn(
    csv({ date, actual: predicted.map((value) => 0.98 * value + random.normal(0, 0.3)), predicted }),
  );
  expect(ids).toContain("bias");
});

test("extreme errors give finite comparisons, and never a false zero", async () => {
  const [{ low, high }] = (
    await evaluate("actual,pred_a,pred_b\n1,2,1e90\n2,3,2\n4,4,3\n", { predicted: ["pred_a", "pred_b"] })
  ).comparisons;
  expect([low, high].every(Number.isFinite)).toBe(true);
  expect((await evaluate("actual,predicted\n1e-170,2e-170\n3e-170,1e-170\n")).models[0].metrics.rmse.value).toBeNull();
});

test("a negative weight in any split, and a range of labels, are refused", async () => {
  const text = "split,actual,predicted,w\ntrain,1,2,-1\ntrain,2,3,1\ntest,4,5,1\ntest,3,4,1\n";
  await expect(evaluate(text, { weight: "w" })).rejects.toThrow(/negative weight on line 2/);
  await expect(evaluate(text, { filter: [{ column: "split", above: 0 }] })).rejects.toThrow(/no ranges/);
});

test.each([
  ["about zero", (x) => 9 * x * x - 3, /too low at both ends and too high in the middle/],
  ["upside down", (x) => 3 - 9 * x * x, /too high at both ends and too low in the middle/],
  ["wholly above zero", (x) => 9 * x * x + 3, /follow a curve/],
  ["with one end below zero", (x) => 9 * x * x - 3 - 8 * x, /follow a curve/],
])("a bow %s is said to be on the sides where it is", async (_, residualAt, words) => {
  const random = seeded(5);
  const predicted = times(400, () => random.uniform(0, 100));
  const actual = predicted.map((value) => value + residualAt(value / 50 - 1) + random.normal(0, 1));
  const { findings } = (await evaluate(csv({ actual, predicted }))).models[0];
  expect(findings.find(({ id }) => id === "curvature").text).toMatch(words);
});
