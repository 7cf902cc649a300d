import { expect, test } from "vitest";
import { expectClose } from "../support/close";
import { csv, evaluate, evaluatorOf } from "../support/evaluate";
import { times } from "../support/random";

// The errors are 1, −1, 7 and −1.
const TABLE = "actual,predicted,group\n10,9,a\n20,21,a\n30,23,a\n40,41,b\n";

test("rows left out are not scored, and the report has the metrics with them too", async () => {
  const { models, notes } = await evaluate(TABLE, { leaveOut: [3, 3] });
  expect([models[0].rows, models[0].beforeLeavingOut.rows]).toEqual([3, 4]);
  expectClose(models[0].metrics.rmse.value, 1);
  expectClose(models[0].beforeLeavingOut.metrics.rmse.value, Math.sqrt(13));
  expect(notes).toContain("1 row is left out by choice (line 4).");
});

test("a filter applies to both sides", async () => {
  const [model] = (await evaluate(TABLE, { leaveOut: [3], filter: [{ column: "group", level: "a" }] })).models;
  expect([model.rows, model.beforeLeavingOut.rows]).toEqual([2, 3]);
  expectClose(model.beforeLeavingOut.metrics.mae.value, 3);
});

test.each([
  [[0], /no row 0 .* from 1 to 4/],
  [[5], /no row 5 /],
  [[1, 2, 3, 4], /Every usable row is left out/],
])("leaving out %j is refused", async (leaveOut, message) => {
  await expect(evaluate(TABLE, { leaveOut })).rejects.toThrow(message);
});

test("a box takes rows that are drawn as density, and they then come back as points", async () => {
  const predicted = times(20_000, (row) => row + 1);
  const evaluator = evaluatorOf(csv({ actual: predicted.map((value) => value + (value % 2 ? 1 : -1)), predicted }));
  await evaluator.evaluate({});
  const plot = { model: 0, plot: "residuals", robust: false };
  const box = (x, y) => evaluator.query({ kind: "box", ...plot, window: { x, y } });

  const { count, rows } = await box([10_000.5, 10_006.5], [0, 2]);
  expect({ count, rows }).toEqual({ count: 3, rows: [10_001, 10_003, 10_005] });
  const { points, density } = await evaluator.query({ kind: "scatter", ...plot, plot: "fit", include: rows });
  expect(density).toBeDefined();
  expect(points.map(({ row }) => row)).toEqual(expect.arrayContaining(rows));

  const all = await box([0, 20_001], [-2, 2]);
  expect([all.count, all.rows.length]).toEqual([20_000, 5000]);
});
