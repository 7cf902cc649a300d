import { describe, expect, test } from "vitest";
import { parseCondition } from "../../src/core/choices/conditions";
import { reportAsMarkdown } from "../../src/format/markdown";
import { reportAsText } from "../../src/format/text";
import { csv, evaluate, evaluatorOf } from "../support/evaluate";
import { times } from "../support/random";

/** Twelve rows that go round the cells. The error is the cell's place in `cells`, counted from 1. */
function tableOf(name, cells) {
  const actual = times(12, (row) => 50 + ((row * 7) % 23));
  const at = (row) => row % cells.length;
  return csv({
    actual,
    predicted: actual.map((value, row) => value + 1 + at(row)),
    [name]: times(12, (row) => cells[at(row)]),
  });
}

const SINGLES = [0.1, 0.2, 0.3].map(Math.fround);

test.each([
  ["zip=01234", ["01234", "1234"], 6, 1],
  ["zip=1234", ["01234", "1234"], 6, 2],
  ["zip=1234", ["01234", "90210"], 6, 1],
  ["zip=A12", ["1", "2", "A12"], 4, 3],
  ["month=01", ["1", "2"], 6, 1],
  ["x=2", ["1.5", "2.0", "2"], 8, 2.5],
  ["x=2.5", ['"1,5"', '"2,5"'], 6, 2],
  ["x=", ["1", "NA", ""], 8, 2.5],
  ["id=9007199254740993", ["9007199254740992", "9007199254740993"], 6, 2],
  ["h<=0.2", SINGLES, 8, 1.5],
  ["h>0.2", SINGLES, 4, 3],
  ["h=0.2", SINGLES, 4, 2],
  ["h<=0.49999999", [0.25, 0.5], 6, 1],
  ["h<=0.2", [0.2, 0.200000001], 6, 1],
])("%s among %j", async (condition, cells, rows, mae) => {
  const { models } = await evaluate(tableOf(/^\w+/.exec(condition)[0], cells), { where: [condition] });
  expect(models).toMatchObject([{ rows, metrics: { mae: { value: mae } } }]);
});

test.each([
  ["age>=65=yes", ["age", "age>=65"], { column: "age>=65", level: "yes" }],
  ["age>=65>0", ["age>=65"], { column: "age>=65", above: 0 }],
  ["a=b=c", ["a"], { column: "a", level: "b=c" }],
  ["P<=0.05 <= 3", ["p<=0.05"], { column: "P<=0.05", atMost: 3 }],
  ["age <= 30", [], { column: "age", atMost: 30 }],
])("%s is read by the columns %j", (text, names, condition) => {
  expect(parseCondition(text, names)).toEqual(condition);
});

test.each(["age>=65", "age!=3", "age>old", "age"])("%s is no condition", (text) => {
  expect(() => parseCondition(text, ["age"])).toThrow(/--where takes/);
});

test("codes that one number would merge are groups of their own", async () => {
  const evaluator = evaluatorOf(tableOf("zip", ["01234", "1234"]));
  await evaluator.evaluate({});
  const { groups } = await evaluator.query({ kind: "breakdown", model: 0, column: "zip" });
  expect(groups.map(({ label, rows }) => [label, rows])).toEqual([
    ["zip = 1234", 6],
    ["zip = 01234", 6],
  ]);
});

describe("under a filter, with a row left out,", () => {
  const narrowed = (options = {}) =>
    evaluate(tableOf("region", ["north", "south"]), { where: ["region=north"], leaveOut: [1, 2], ...options });

  test("the report counts the rows that were scored", async () => {
    const { rows, filter, verdict } = await narrowed();
    expect(rows).toEqual({ read: 12, used: 12, skipped: 0, selected: 5, leftOut: 1 });
    expect(filter).toEqual([{ column: "region", level: "north" }]);
    expect(verdict).toMatch(/^RMSE is 1\.000 on the 5 rows where region = north \(1 row left out\),/);
  });

  test.each([reportAsText, reportAsMarkdown])("%o says so before its first table", async (write) => {
    const [opening] = write(await narrowed({ metrics: ["mae"] }), "a.csv").split("MAE");
    expect(opening).toContain("5 of 12 rows used, where region = north; 1 left out, 0 skipped.");
    expect(opening).not.toContain("<details>");
  });
});
