import { expect, test } from "vitest";
import { evaluate } from "../support/evaluate";

const CASES = [12, 31, 25, 47, 18, 39];

/** Each run is a model's label, a second label and its error on every case. */
async function maes(second, runs) {
  const rows = runs.flatMap(([model, label, error]) => CASES.map((actual) => [model, label, actual, actual + error]));
  const { models } = await evaluate([["model", second, "actual", "predicted"], ...rows].join("\n"));
  return Object.fromEntries(models.map(({ name, metrics }) => [name, metrics.mae.value]));
}

const RUNS = [
  ["ridge", 1, 1],
  ["ridge", 10, 3],
  ["knn", "", 5],
];

test("a model's variants are models of their own", async () => {
  expect(await maes("alpha", RUNS)).toEqual({ "ridge, alpha 1": 1, "ridge, alpha 10": 3, knn: 5 });
});

test("its runs with other seeds are not", async () => {
  expect(await maes("seed", RUNS)).toEqual({ ridge: 2, knn: 5 });
});
