import { describe, expect, test } from "vitest";
import { parseGate, withGates } from "../../src/core/report/gates";
import { describeFailure } from "../../src/format/gate-text";
import { reportAsText } from "../../src/format/text";
import { csv, evaluate } from "../support/evaluate";
import { times } from "../support/random";

// Every prediction is 1 too high on a training row, and 2 too high on any other.
const actual = times(40, (row) => 10 + ((row * 7) % 23));
const isTrain = (row) => row < 30;
const predicted = actual.map((value, row) => value + (isTrain(row) ? 1 : 2));
const split = times(40, (row) => (isTrain(row) ? "train" : "test"));
const region = times(40, (row) => (row % 2 ? "south" : "north"));
const where = (isLacking, cell = "") => predicted.map((value, row) => (isLacking(row) ? cell : value));

async function gated(columns, options = {}, gates = ["rmse<5"]) {
  const report = withGates(
    await evaluate(typeof columns === "string" ? columns : csv(columns), options),
    gates.map(parseGate),
  );
  return { ...report, failed: report.gates.filter(({ passed }) => !passed) };
}

describe("missing predictions", () => {
  test.each(["", "NaN", "inf", "error", "-999", "-9999.0"])(
    "written as %j count against scored, and fail the gate",
    async (cell) => {
      const { models, failed, verdict } = await gated({ actual, predicted: where((row) => row % 4 === 0, cell) });
      expect(models[0].metrics.scored.value).toBe(0.75);
      expect(verdict).toMatch(/^10 of 40 rows have no usable prediction\. RMSE is [\d.]+ on the rest/);
      expect(failed.map(describeFailure)).toEqual([expect.stringMatching(/10 of 40 rows.*'scored>=0\.9'/)]);
    },
  );

  test("are allowed for by a gate on scored, which they must then meet", async () => {
    const table = { actual, predicted: where((row) => row % 4 === 0) };
    expect((await gated(table, {}, ["rmse<5", "scored>=0.75"])).failed).toEqual([]);
    expect((await gated(table, {}, ["rmse<5", "scored>=0.8"])).failed).toMatchObject([{ metric: "scored" }]);
  });

  test("fail the gate when only some metrics are computed", async () => {
    expect((await gated({ actual, predicted: where((row) => row === 3) }, { metrics: ["rmse"] })).failed).toHaveLength(
      1,
    );
  });

  test("fail only the model that lacks them, which the verdict names", async () => {
    const { failed, verdict } = await gated({ actual, ridge: predicted, lasso: where((row) => row < 8) });
    expect(failed).toMatchObject([{ model: "lasso" }]);
    expect(verdict).toMatch(/^8 of 40 rows have no usable prediction from "lasso"\./);
  });

  test("include a row that was cut short, but not a remark", async () => {
    const table = csv({ actual, predicted, region });
    expect((await gated(`${table}17`)).models[0].unpredicted).toEqual({ rows: 1, of: 41 });
    expect((await gated(`${table}Made by the nightly job\n`)).failed).toEqual([]);
  });

  test.each([
    [
      "rows with no actual value",
      { actual: actual.map((value, row) => (row < 5 ? "" : value)), predicted: where((row) => row < 2) },
      {},
    ],
    ["training rows", { actual, predicted: where(isTrain), split }, {}],
    ["rows outside the filter", { actual, predicted: where((row) => row % 2), region }, { where: ["region=north"] }],
    ["rows left out", { actual, predicted: where((row) => row === 2) }, { leaveOut: [3] }],
    [
      "the rows of a twin for another split",
      { actual, train_pred: where((row) => !isTrain(row)), test_pred: where(isTrain) },
      {},
    ],
  ])("do not include %s", async (_, table, options) => {
    const { models, failed } = await gated(table, options);
    expect(models.map(({ metrics }) => metrics.scored.value)).toEqual(models.map(() => 1));
    expect(failed).toEqual([]);
  });

  test("of our own baseline, on the first rows in time, fail no gate", async () => {
    const date = times(40, (row) => new Date(Date.UTC(2024, 0, 1 + row)).toISOString().slice(0, 10));
    const size = actual.map((value, row) => 100 * value + ((row * 37) % 190));
    const { models, failed } = await gated({ date, size, actual, predicted }, { baseline: true });
    expect(models[1].metrics.scored.value).toBeLessThan(1);
    expect(failed).toEqual([]);
  });

  test("take a row of the table only when there are some, or the metric is asked for", async () => {
    const textOf = async (column, options) => reportAsText(await evaluate(csv({ actual, predicted: column }), options));
    expect(await textOf(predicted)).not.toContain("Share scored");
    expect(await textOf(where((row) => row < 10))).toMatch(/Share scored +0\.7500/);
    expect(await textOf(predicted, { metrics: ["scored"] })).toMatch(/Share scored +1\.000/);
  });
});

describe("a model that cannot be judged fails:", () => {
  const untested = { actual, predicted: where((row) => !isTrain(row)), split, region };
  const long = {
    actual: [...actual, ...actual],
    model: times(80, (row) => (row < 40 ? "ridge" : "lasso")),
    predicted: [...predicted, ...predicted],
  };
  const threeSplits = split.map((label, row) => (row < 10 ? "validation" : label));

  test.each([
    ["no test predictions, under a filter", untested, { where: ["region=south"] }, "predicted"],
    ["no test predictions, with a row left out", untested, { leaveOut: [1] }, "predicted"],
    ["no test predictions, but some for validation", { ...untested, split: threeSplits }, {}, "predicted"],
    [
      "a filter that leaves only training rows",
      { actual, predicted, split, year: times(40, (row) => (isTrain(row) ? "old" : "new")) },
      { where: ["year=old"] },
      "predicted",
    ],
    ["an empty column named for a method", { actual, ridge: predicted, xgboost: where(() => true) }, {}, "xgboost"],
    [
      "an infinite column named like its sibling",
      { actual, model_a: predicted, model_b: where(() => true, "inf") },
      {},
      "model_b",
    ],
    ["a column of errors", { actual, ridge: predicted, lasso: where(() => true, "ERROR") }, {}, "lasso"],
    ["a column of -999", { actual, ridge: predicted, lasso: where(() => true, -999) }, {}, "lasso"],
    [
      "empty under the filter",
      { actual, ridge: predicted, lasso: where((row) => row % 2), region },
      { where: ["region=south"] },
      "lasso",
    ],
    [
      "absent from a long table under the filter",
      { ...long, region: [...region, ...times(40, () => "north")] },
      { where: ["region=south"] },
      "lasso",
    ],
  ])("%s", async (_, table, options, name) => {
    const { failed, verdict } = await gated(table, options);
    expect(failed).toMatchObject([{ model: name, value: null }]);
    expect(verdict).toContain(`"${name}" cannot be judged.`);
  });

  test.each([
    ["a filter that picks one model", long, { where: ["model=ridge"] }],
    ["a filter that asks for the training rows", { actual, predicted, split }, { where: ["split=train"] }],
    ["an empty column of remarks", { actual, ridge: predicted, notes: where(() => true) }, {}],
    ["an empty column of bounds", { actual, predicted, predicted_upper: where(() => true) }, {}],
  ])("but not %s", async (_, table, options) => {
    expect((await gated(table, options)).failed).toEqual([]);
  });
});

test.each([
  ["stage", "future", "future"],
  ["kind", "live", "live"],
  ["split", "", "other"],
])("under %s, rows labelled %j come before the training rows", async (column, label, name) => {
  const { models, verdict } = await evaluate(
    csv({ actual, predicted, [column]: times(40, (row) => (isTrain(row) ? "train" : label)) }),
  );
  expect(models).toMatchObject([
    { split: name, rows: 10, metrics: { rmse: { value: 2 } }, otherSplits: [{ name: "train" }] },
  ]);
  expect(verdict).toContain(`RMSE is 2.000 on the 10 ${label ? `"${name}"` : name} rows`);
});

test("train and bus are no split", async () => {
  const { models } = await evaluate(
    csv({ actual, predicted, mode: times(40, (row) => (isTrain(row) ? "train" : "bus")) }),
  );
  expect(models[0].rows).toBe(40);
});

test("a condition on the predictions does not hide those that are missing", async () => {
  const { models } = await gated({ actual, predicted: where((row) => row < 30) }, { where: ["predicted>0"] });
  expect(models[0].unpredicted).toEqual({ rows: 30, of: 40 });
});

describe("in a long table", () => {
  const cases = times(40, (row) => 10 + row * 1.5);
  /** Ridge predicts every case, and the forest those that it `has`. */
  const long = (has, shift = 0) =>
    [
      "model,actual,predicted,split",
      ...cases.flatMap((value, row) => [
        `ridge,${value},${value + 1},${split[row]}`,
        ...(has(row) ? [`forest,${value + shift},${value + 2},${split[row]}`] : []),
      ]),
    ].join("\n");

  test("a model with only training rows cannot be judged", async () => {
    expect((await gated(long(isTrain))).failed).toMatchObject([{ model: "forest", value: null }]);
  });

  test("a model that lacks the other's cases fails, but not one with cases of its own", async () => {
    expect((await gated(long((row) => row < 34))).failed).toMatchObject([
      { model: "forest", reason: "6 of 10 rows have no usable prediction" },
    ]);
    expect((await gated(long((row) => row < 34, 0.25))).failed).toEqual([]);
  });
});
