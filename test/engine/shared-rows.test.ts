import { expect, test } from "vitest";
import { csv, evaluate } from "../support/evaluate";
import { times } from "../support/random";

/** Ridge errs by 1 on the cases 0 to 9 and by 5 on 10 to 19. Knn has only the latter, and errs by 3. */
const ids = [...times(20, (id) => id), ...times(10, (id) => 10 + id)];
const TIED = {
  model: ids.map((_, row) => (row < 20 ? "ridge" : "knn")),
  actual: ids.map((id) => id % 2),
  predicted: ids.map((id, row) => (id % 2) + (row < 10 ? 1 : row < 20 ? 5 : 3)),
};

test("a long table's cases are matched on their ids", async () => {
  const { comparisons } = await evaluate(csv({ id: ids, ...TIED }));
  expect(comparisons).toMatchObject([{ a: "knn", b: "ridge", difference: -2 }]);
});

test.each([
  ["no id", TIED],
  ["an id that only numbers the rows", { id: times(30, (row) => row), ...TIED }],
])("tied actual values with %s give no comparison, and a note", async (_, columns) => {
  const { comparisons, notes } = await evaluate(csv(columns));
  expect(comparisons).toBeUndefined();
  expect(notes.join()).toMatch(/not compared.*tied actual values/);
});

test.each([1, 2])("a model with %i of 30 rows is left out of the comparison", async (rows) => {
  const actual = times(30, (row) => 10 * row + 0.5);
  const [pred_a, pred_b] = [1, 3].map((error) => actual.map((value) => value + error));
  const pred_c = actual.map((value, row) => (row < rows ? value : ""));
  const { comparisons, notes } = await evaluate(csv({ actual, pred_a, pred_b, pred_c }));
  expect(comparisons).toMatchObject([{ a: "pred_a", b: "pred_b", difference: -2 }]);
  expect(notes.join()).toMatch(/leaves out "pred_c"/);
});
