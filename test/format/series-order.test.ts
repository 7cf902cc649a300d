import { expect, test } from "vitest";
import { BY_NAME, searchListed, sortedSeries } from "../../src/format/series-order";
import { ROLLING } from "../editor/structured-tables";
import { evaluatorOf } from "../support/evaluate";

const series = (label, rows, bias, r2) => ({
  label,
  rows,
  filter: [],
  metrics: { bias: { value: bias }, r2: { value: r2 } },
});
const SERIES = [series("s10", 5, 1, null), series("s2", 9, -3, 0.9), series("s1", 7, 2, 0.1)];

test.each([
  ["rows", false, "s2 s1 s10"],
  ["bias", false, "s2 s1 s10"],
  ["r2", false, "s1 s2 s10"],
  ["r2", true, "s2 s1 s10"],
  [BY_NAME, false, "s1 s2 s10"],
])("by %s, reversed %s, the order is %s", (sortBy, isReversed, expected) => {
  expect(sortedSeries(SERIES, { sortBy, isReversed }).map(({ label }) => label)).toEqual(expected.split(" "));
});

test("an exported page sorts and searches as the engine does, so its arrows are true of both", async () => {
  const evaluator = evaluatorOf(ROLLING);
  const [{ series: listed }] = (await evaluator.evaluate({})).models;
  for (const sortBy of Object.keys(listed.groups[0].metrics)) {
    for (const more of [{}, { isReversed: true }, { search: " M" }]) {
      const query = { kind: "series", model: 0, sortBy, ...more };
      expect(searchListed(listed, query), sortBy).toEqual(await evaluator.query(query));
    }
  }
});
