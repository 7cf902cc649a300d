import { describe, expect, test } from "vitest";
import { foldsOf } from "../../src/core/regression/partition";
import { predictionsAsCsv } from "../../src/format/predictions-csv";
import { expectClose } from "../support/close";
import { csv, evaluate, evaluatorOf, referenceText, valuesOf } from "../support/evaluate";
import { seeded, times } from "../support/random";

const RENTS = referenceText("rents.csv");
const EXPECTED = JSON.parse(referenceText("expected-fit.json"));

function expectAllClose(found, expected, label = "fit") {
  if (typeof expected !== "object") return expectClose(found, expected, 1e-9, label);
  if (Array.isArray(expected)) expect(found, label).toHaveLength(expected.length);
  for (const [key, part] of Object.entries(expected)) expectAllClose(found[key], part, `${label}.${key}`);
}

/** y = 5 + 2a − 3b, and noise. */
function linear(rows = 100) {
  const { normal } = seeded(3);
  const [a, b] = [times(rows, () => normal()), times(rows, () => normal())];
  return { a, b, y: a.map((value, row) => 5 + 2 * value - 3 * b[row] + normal()) };
}

const fit = (columns, choice = {}, options = {}) =>
  evaluate(csv(columns), { fit: { target: "y", ...choice }, ...options });
const day = (offset) => new Date(Date.UTC(2024, 0, 1 + offset)).toISOString().slice(0, 10);
const findingIds = ({ models }) => models[0].findings.map(({ id }) => id);

async function saved(text, choice) {
  const evaluator = evaluatorOf(text);
  const report = await evaluator.evaluate({ fit: choice });
  let file = "";
  for await (const page of predictionsAsCsv((query) => evaluator.query(query))) file += page;
  const splits = file
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").at(-1));
  return { report, file, splits };
}

describe("the fit", () => {
  test("agrees with statsmodels on indicators, influence and the fit without the influential rows", async () => {
    const report = await evaluate(RENTS, { fit: { target: "rent" } });
    expectAllClose(report.fit, EXPECTED.fit);
    expectClose(report.models[0].metrics.rmse.value, EXPECTED.testRmse);
    expect(report.fit).toMatchObject({ trainRows: 48, testRows: 12, dfModel: 4, dfResidual: 43 });
  });

  test("is the same when its rows fill several blocks", async () => {
    const [header, ...rows] = RENTS.trimEnd().split("\n");
    const repeated = [header, ...times(70, () => rows).flat()].join("\n");
    const { coefficients } = (await evaluate(repeated, { fit: { target: "rent" } })).fit;
    expectAllClose(
      coefficients,
      EXPECTED.fit.coefficients.map(({ estimate, vif = undefined }) => ({ estimate, vif })),
    );
  });

  test("leaves out and names ids, constants, duplicates and combinations", async () => {
    const { a, b, y } = linear();
    const report = await fit({
      id: times(100, (row) => 1000 + row),
      a,
      flat: times(100, () => 0.1),
      copy: a,
      b,
      mix: a.map((value, row) => 2 * value - b[row] + 7),
      y,
    });
    expect(report.fit.leftOut).toEqual([
      { name: "id", reason: "is an id" },
      { name: "flat", reason: "is constant" },
      { name: "copy", reason: 'repeats "a"' },
      { name: "mix", reason: 'is a linear combination of "a" and "b"' },
    ]);
    expectAllClose(report.fit.coefficients, (await fit({ a, b, y })).fit.coefficients);
  });

  test("keeps a feature that is close to the target, but not another model's predictions", async () => {
    const { a, b, y } = linear();
    const close = y.map((value, row) => value + 0.01 * Math.sin(row));
    expect((await fit({ gauge2: close, y })).fit.features).toEqual(["gauge2"]);
    expect((await fit({ a, b, y, y_pred: close })).fit.features).toEqual(["a", "b"]);
    const { question } = await fit({ a, y, y_pred: close }, { target: undefined }).catch((error) => error);
    expect(question.candidates.map(({ isUsable }) => isUsable)).toEqual([true, true, false]);
  });

  test("counts incomplete rows, and predicts an unseen level as the first one", async () => {
    const { report, file } = await saved(
      "g,y,split\na,1,train\na,3,train\nb,7,train\nb,9,train\n,4,train\nb,,train\nc,5,test\nb,8,test\n",
      { target: "y" },
    );
    expect(report.fit).toMatchObject({ trainRows: 4, testRows: 2, incompleteRows: 2 });
    expect(report.notes).toContain('No training row has "c" in "g", so 1 held-out row is predicted as for "a".');
    expectClose(Number(/^c,5,(.+),test$/m.exec(file)[1]), 2);
  });

  test("of an exact line has only finite numbers", async () => {
    const report = await fit({ x: [4, 1, 3, 2, 8], y: [9, 3, 7, 5, 17] }, { testShare: 0 });
    expectAllClose(report.fit.coefficients, [{ estimate: 1 }, { estimate: 2 }]);
    expect(JSON.stringify(report.fit)).not.toContain("null");
  });

  test("names collinear columns, and finds overfitting", async () => {
    const { a, b, y } = linear();
    const { normal } = seeded(9);
    expect(findingIds(await fit({ a, b, y }))).toEqual([]);
    const { models } = await fit({ a, b, near: a.map((value) => value + normal(0, 0.05)), y });
    const { text } = models[0].findings.find(({ id }) => id === "multicollinearity");
    expect(new Set(text.match(/"\w+"/g))).toEqual(new Set(['"a"', '"near"']));
    const noise = Object.fromEntries(times(60, (at) => [`x${at}`, times(100, () => normal())]));
    expect(findingIds(await fit({ ...noise, y }))).toContain("overfit-gap");
  });

  test.each([
    ["a constant target", { a: times(20, Math.sin), y: times(20, () => 3) }, {}, /"y" is constant/],
    ["no feature", { a: times(20, () => 1), y: times(20, Math.sin) }, {}, /No column can serve.*"a" is constant/],
    ["the target as a feature", linear(), { features: ["a", "y"] }, /both the target and a feature/],
    ["an unknown feature", linear(), { features: ["c"] }, /no column "c"/],
    ["no target", linear(), { target: undefined }, /Choose the column/],
    [
      "no training row",
      { ...linear(), split: times(100, (row) => (row < 50 ? "validation" : "test")) },
      {},
      /no complete row for training/,
    ],
  ])("refuses %s, and asks again", async (_, columns, choice, message) => {
    await expect(fit(columns, choice)).rejects.toMatchObject({
      message: expect.stringMatching(message),
      question: { kind: "fit", guess: "y" },
    });
  });
});

describe("the rows and columns of a fit", () => {
  const withTotals = (columns: Record<string, number[]>) =>
    Object.fromEntries(
      Object.entries(columns).map(([name, values]) => [name, [...values, values.reduce((a, b) => a + b)]]),
    );
  /** y = 1 + 2x, and noise that sums to 0 and is uncorrelated with x. */
  const x = [4, 1, 3, 2, 8, 5, 7, 6];
  const y = [10, 4, 6, 4, 18, 12, 14, 12];
  const estimates = (report) => report.fit.coefficients.map(({ estimate }) => estimate);

  test("keep the file's decimal comma", async () => {
    const rows = x.map((value, row) => `${value},000;${y[row]},5`);
    const report = await evaluate(["y;x", ...rows].join("\n"), { fit: { target: "y", testShare: 0 } });
    // The slope is Sxy / Syy = 84 / 176, and the line passes through the means.
    expectAllClose(estimates(report), [4.5 - (10.5 * 84) / 176, 84 / 176]);
  });

  test("are without a row of totals", async () => {
    const report = await fit(withTotals({ x, y }), { testShare: 0 });
    expectAllClose(estimates(report), [1, 2]);
    expect(report).toMatchObject({ fit: { incompleteRows: 0 }, notes: ["Ignored 1 row of totals (line 10)."] });
    const { models } = await evaluate(csv(withTotals({ x, actual: y, predicted: y.map((value) => value + 1) })), {
      baseline: true,
    });
    expect(models.map(({ rows }) => rows)).toEqual([8, 8]);
  });

  test("are without the rows left out by choice", async () => {
    const report = await fit({ x: [...x, 3], y: [...y, 900] }, { testShare: 0 }, { leaveOut: [9] });
    expectAllClose(estimates(report), [1, 2]);
    const columns = { x: [...x, 3], actual: [...x.map((value) => 2 * value), 900], predicted: [...y, 7] };
    const { models } = await evaluate(csv(columns), { baseline: true, leaveOut: [9] });
    expect(models[1].metrics.rmse.value).toBeCloseTo(0, 9);
  });

  test("with the rows that are left out are those of the fit that had them", async () => {
    const table = { x: [1, 2, 3, 4], y: [2, 4, 6, 18] };
    // With all four the line is 5x − 5, whose errors are 2, −1, −4 and 3. Without the last it is exact.
    const [model] = (await fit(table, { testShare: 0 }, { leaveOut: [4] })).models;
    expect(model.metrics.mae.value).toBeCloseTo(0, 9);
    expect(model.beforeLeavingOut.metrics.mae.value).toBeCloseTo(2.5, 9);
  });

  test("do not take another model's intervals", async () => {
    const [yhat, yhat_lower, yhat_upper] = [1, -2, 4].map((shift) => y.map((value) => value + shift));
    expect((await fit({ x, y, yhat, yhat_lower, yhat_upper })).models[0].intervals).toBeUndefined();
  });

  test("adjust R² only on all the fitted rows", async () => {
    const filter = [{ column: "x", above: 3 }];
    const { models } = await fit({ x, y }, { testShare: 0 }, { filter });
    expect(models[0]).toMatchObject({ rows: 5, metrics: { adj_r2: { value: null } } });
  });

  test("include a column that counts up only when there is no other", async () => {
    const { a, y } = linear(30);
    const x = times(30, (row) => row + 1);
    expect((await fit({ x, y })).fit.features).toEqual(["x"]);
    expect((await fit({ x, a, y })).fit.features).toEqual(["a"]);
  });
});

describe("the split", () => {
  test("takes one test row from each five neighbours in the target, by its seed", async () => {
    const text = csv({ a: linear().a, y: times(100, (row) => row) });
    const { splits } = await saved(text, { target: "y" });
    const testRows = times(20, (run) => splits.slice(5 * run, 5 * run + 5).filter((label) => label === "test").length);
    expect(testRows).toEqual(times(20, () => 1));
    expect((await saved(text, { target: "y" })).splits).toEqual(splits);
    expect((await saved(text, { target: "y", seed: 2 })).splits).not.toEqual(splits);
  });

  test("holds out the latest dates, and keeps each date whole", async () => {
    // Newest first, three rows a day: the twentieth row's day ends with the twenty-first.
    const { splits } = await saved(csv({ date: times(100, (row) => day(50 - Math.floor(row / 3))), ...linear() }), {
      target: "y",
    });
    expect(splits).toEqual(times(100, (row) => (row < 21 ? "test" : "train")));
  });

  test("overrules a guessed column when told to, and that is still no feature", async () => {
    const turnedOff = await evaluate(RENTS, { fit: { target: "rent" }, split: null });
    expect(turnedOff.fit.features).toEqual(["area", "age", "district"]);
    expect(turnedOff.columns.reason).toContain("seed 1");
    const report = await evaluate(RENTS, { fit: { target: "rent", testShare: 0.5 } });
    expect(report.fit).toMatchObject({ trainRows: 30, testRows: 30, features: ["area", "age", "district"] });
  });
});

describe("saved predictions", () => {
  test.each([
    ["the file's split", RENTS, { target: "rent" }],
    ["no split", RENTS, { target: "rent", testShare: 0 }],
    ["dates", csv({ date: times(100, (row) => day((37 * row) % 100)), ...linear() }), { target: "y" }],
    ["decimal commas", RENTS.replaceAll(",", ";").replaceAll(".", ","), { target: "rent" }],
    ["several pages", csv(linear(45_000)), { target: "y" }],
  ])("evaluate to the same numbers, with %s", async (_, text, choice) => {
    const { report, file } = await saved(text, choice);
    const again = await evaluate(file, { predictors: report.fit.dfModel });
    expect(again.models).toHaveLength(1);
    expect(valuesOf(again.models[0].metrics)).toEqual(valuesOf(report.models[0].metrics));
  });

  test("keep a formula as text", async () => {
    const { file } = await saved(RENTS.replaceAll("north", "=1+1"), { target: "rent" });
    expect(file).toContain(`,"'=1+1",`);
    expect(file).not.toContain(",=1+1");
  });
});

describe("the baseline", () => {
  test("goes forward in time as statsmodels does", async () => {
    const [header, ...rows] = RENTS.trimEnd()
      .split("\n")
      .map((line) => line.replace(/,\w+$/, ""));
    const text = [`${header},date,predicted`, ...rows.map((line, row) => `${line},${day(row)},${900 + (row % 7)}`)];
    const { models } = await evaluate(text.join("\n"), { baseline: true, actual: "rent", predicted: ["predicted"] });
    expect(models[1]).toMatchObject({ name: "linear baseline", rows: 48 });
    expectClose(models[1].metrics.rmse.value, EXPECTED.forwardRmse);
  });

  test("uses no prediction, scored or not, and nothing made from one or from the target", async () => {
    const { a, b, y } = linear(200);
    const { normal } = seeded(5);
    const [forest, ridge] = times(2, () => y.map((value) => value + normal(0, 2)));
    const columns = { a, b, y, forest, ridge, k: y.map((value, row) => value - forest[row]), m: y.map(Math.exp) };
    const report = await evaluate(csv(columns), { baseline: true, actual: "y", predicted: ["forest"] });
    expect(report.baseline.features).toEqual(["a", "b"]);
    expect(report.comparisons).toMatchObject([{ better: "linear baseline", b: "forest" }]);
    expect(report.columns.all).toEqual(Object.keys(columns));
  });

  test("keeps a dominant feature, but no copy or twin of a prediction", async () => {
    const { normal } = seeded(6);
    const size = times(200, () => normal(50, 10));
    const [price, predicted] = times(2, () => size.map((value) => 3 * value + normal()));
    const twins = {
      k: predicted.map((value) => value + normal(0, 0.5)),
      m: predicted.map((value) => Math.log(value).toFixed(2)),
      price_eur: price.map((value) => 0.9 * value + normal(0, 0.5)),
    };
    const report = await evaluate(csv({ size, price, predicted, ...twins }), {
      baseline: true,
      actual: "price",
      predicted: ["predicted"],
    });
    expect(report.baseline.features).toEqual(["size"]);
  });

  test("never trains on the row that it predicts", async () => {
    const { normal } = seeded(4);
    const noise = Object.fromEntries(times(30, (at) => [`x${at}`, times(100, () => normal())]));
    const text = csv({ ...noise, actual: times(100, () => normal()), predicted: times(100, () => normal()) });
    // On its own rows, least squares can never do worse than the mean.
    expect((await evaluate(text, { baseline: true })).models[1].metrics.r2.value).toBeLessThan(0);
    const rows = Uint32Array.from(times(23, (row) => 2 * row));
    expect(Uint32Array.from(foldsOf(rows, 10).flatMap((fold) => [...fold])).sort()).toEqual(rows);
  });

  test("is refused without features", async () => {
    const { a, y } = linear();
    await expect(evaluate(csv({ actual: y, predicted: a }), { baseline: true })).rejects.toThrow(/No column can serve/);
  });
});
