import { expect, test } from "vitest";
import { csv, evaluate } from "../support/evaluate";
import { times } from "../support/random";

/** Twenty rows from `low` to `high`, each predicted 1 too high, and then the extra ones. */
function report([low, high], ...extra) {
  const rows = [...times(20, (row) => low + ((high - low) * row) / 19).map((value) => [value, value + 1]), ...extra];
  return evaluate(csv({ actual: rows.map(([value]) => value), predicted: rows.map(([, value]) => value) }));
}

test.each([
  ["far below temperatures", [-20, 37], [[-999, 12]]],
  ["far below flows of both signs", [-190, 190], [[-999, 12]]],
  [
    "again and again among sales",
    [0, 57_000],
    [
      [-999, 300],
      [-999, 8000],
    ],
  ],
  ["once among prices", [95_000, 475_000], [[-999, 180_000]]],
  ["many times among other losses", [-5700, 5700], times(8, () => [-999, 21])],
  ["in both columns", [-20, 37], [[-999, -999]]],
])("an actual -999 is missing %s", async (_, range, extra) => {
  const { models } = await report(range, ...extra);
  expect(models).toMatchObject([{ rows: 20, metrics: { mae: { value: 1 }, scored: { value: 1 } } }]);
});

test.each([
  ["once among profits that spread wider", [0, 57_000], [[-999, 21]], 1020],
  [
    "among other losses",
    [-5700, 5700],
    [
      [-999, 21],
      [-999, 21],
    ],
    1020,
  ],
  ["when the model foresaw it", [-20, 37], [[-999, -950]], 49],
])("an actual -999 is real %s", async (_, range, extra, largest) => {
  const { models } = await report(range, ...extra);
  expect(models).toMatchObject([{ rows: 20 + extra.length, metrics: { max_error: { value: largest } } }]);
});

test("a -999 that is kept though nothing else is so low gets a note", async () => {
  expect((await report([0, 57_000], [-999, 21])).notes).toEqual([
    expect.stringMatching(/-999 is scored as real \(line 22\)/),
  ]);
});

test.each([
  ["once among sales", [0, 57_000], [[500, -999]], 20 / 21],
  ["again and again among losses", [-5700, 5700], times(5, () => [500, -999]), 20 / 25],
  ["unless whole predictions lie around it", [-1190, -810], [[-998, -999]], 1],
])("a predicted -999 is a failure %s", async (_, range, extra, scored) => {
  expect((await report(range, ...extra)).models[0].metrics.scored.value).toBe(scored);
});
