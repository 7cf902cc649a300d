import { expect, test } from "vitest";
import {
  actualVectors,
  likelyPairs,
  predictedVectors,
  tablesByPromise,
} from "../../src/extension/notebooks/variable-choices";

const vector = (name, length) => ({ name, type: "list", shape: [length], length, isTable: false, columns: [] });
const table = (name, columns) => ({ ...vector(name, 5), isTable: true, columns });
const names = (variables) => variables.map(({ name }) => name);

const VARIABLES = [
  table("X", []),
  table("data", ["rooms", "price"]),
  table("results", ["price", "predicted"]),
  vector("losses", 20),
  vector("y", 100),
  vector("y_train", 80),
  vector("y_train_pred", 80),
  vector("y_test", 20),
  vector("y_pred", 20),
];

test("pairs have one length, and the held-out one is first", () => {
  expect(likelyPairs(VARIABLES).map(names)).toEqual([
    ["y_test", "y_pred"],
    ["y_train", "y_train_pred"],
  ]);
});

test("each list starts with its likeliest variable", () => {
  const [actual] = actualVectors(VARIABLES);
  expect(actual.name).toBe("y_test");
  expect(names(predictedVectors(VARIABLES, actual)).slice(0, 2)).toEqual(["y_pred", "losses"]);
  expect(names(tablesByPromise(VARIABLES))).toEqual(["results", "data", "X"]);
});
