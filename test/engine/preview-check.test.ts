import { expect, test } from "vitest";
import { parseGate, withGates } from "../../src/core/report/gates";
import { csv, evaluate } from "../support/evaluate";
import { seeded, times } from "../support/random";

// A table this long is previewed in stretches of under 300 rows, the second of which begins past row 1,500.
const ROWS = 60_000;
const isHidden = (row) => row >= 700 && row < 800;
const column = (usual, hidden) => times(ROWS, (row) => (isHidden(row) ? hidden(row) : usual(row)));
const labels = (usual, hidden) =>
  column(
    () => usual,
    () => hidden,
  );

const random = seeded(7);
const actual = times(ROWS, () => Math.round(random.uniform(1000, 90_000)));
const predicted = column(
  (row) => actual[row] + 1,
  (row) => actual[row] + 5,
);
const onlyHidden = column(
  () => "",
  (row) => actual[row] + 5,
);
const MAE = { metrics: ["mae"] };

test.each([
  ["split", "", "test"],
  ["split", "history", "test"],
  ["role", "train", "test"],
  ["is_test", "0", "1"],
  ["stage", "train", "future"],
])("%s is a split though the preview shows only %j", async (name, usual, hidden) => {
  const { models } = await evaluate(csv({ actual, predicted, [name]: labels(usual, hidden) }), MAE);
  expect(models).toMatchObject([{ rows: 100, metrics: { mae: { value: 5 } } }]);
});

test("a fit finds such a split too", async () => {
  const { fit } = await evaluate(csv({ x: predicted, y: actual, role: labels("train", "test") }), {
    fit: { target: "y" },
    ...MAE,
  });
  expect(fit).toMatchObject({ trainRows: ROWS - 100, testRows: 100 });
});

test("a model of a long table is found though the preview shows only the other", async () => {
  const { models } = await evaluate(csv({ actual, predicted, model: labels("ridge", "lasso") }), MAE);
  expect(models).toMatchObject([
    { name: "ridge", metrics: { mae: { value: 1 } } },
    { name: "lasso", metrics: { mae: { value: 5 } } },
  ]);
});

test("predictions are found though the preview shows none", async () => {
  const { models } = await evaluate(csv({ actual, predicted: onlyHidden }), MAE);
  expect(models).toMatchObject([{ rows: 100, metrics: { mae: { value: 5 } } }]);
});

test("a second model is scored, and judged, though the preview shows none of it", async () => {
  const report = withGates(await evaluate(csv({ actual, ridge: predicted, xgboost: onlyHidden }), MAE), [
    parseGate("mae<9"),
  ]);
  expect(report.gates).toMatchObject([
    { model: "ridge", passed: true },
    { model: "xgboost", value: 5, passed: false },
  ]);
});

test("day and month are told apart by dates that the preview lacks", async () => {
  // Read day first, the usual dates run in even steps.
  const date = column(
    (row) => `${1 + Math.floor((12 * row) / ROWS)}/1/2024`,
    () => "1/13/2024",
  );
  const { notes, columns } = await evaluate(csv({ date, actual, predicted }), MAE);
  expect([columns.order, notes]).toEqual(["date", []]);
});

test("long series are found though the preview shows no two at one time", async () => {
  const LENGTH = 20_000;
  const plant = times(3 * LENGTH, (row) => ["north", "south", "west"][Math.floor(row / LENGTH)]);
  const date = times(3 * LENGTH, (row) => new Date(Date.UTC(2020, 0, 1, row % LENGTH)).toISOString());
  // Each series moves by 4 at every step, and is predicted 1 too high.
  const level = times(3 * LENGTH, (row) => 1000 * Math.floor(row / LENGTH) + 4 * (row % 2));
  const report = await evaluate(csv({ plant, date, actual: level, predicted: level.map((value) => value + 1) }), {
    metrics: ["mase"],
  });
  expect(report.columns.series).toBe("plant");
  expect(report.models[0].metrics.mase.value).toBe(0.25);
});

test("variants of a model are found though the preview shows no case twice", async () => {
  const CASES = 15_000;
  const part = (row) => Math.floor(row / CASES);
  const { models } = await evaluate(
    csv({
      model: times(ROWS, (row) => (part(row) < 2 ? "ridge" : "lasso")),
      alpha: times(ROWS, (row) => (part(row) % 2 ? 10 : 1)),
      actual: times(ROWS, (row) => actual[row % CASES]),
      predicted: times(ROWS, (row) => actual[row % CASES] + 1 + part(row)),
    }),
    MAE,
  );
  expect(models.map(({ metrics }) => metrics.mae.value)).toEqual([1, 2, 3, 4]);
});
