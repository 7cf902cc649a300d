import { describe, expect, test } from "vitest";
import { joined, maes } from "../support/joined";
import { times } from "../support/random";

const FIRST = "id,actual,predicted\n1,10,11\n2,20,21\n3,30,31\n";
const TRUTH = "Id,Price,Usage\n3,30,Public\n1,10,Public\n2,20,Private\n";

test.each([
  ["by key, in another order", FIRST, "id,actual,predicted\n3,30,33\n1,10,13\n2,20,23\n", /on "id"/],
  ["by key, however a number is written", FIRST, "ID,predicted\n003,33\n1.0,13\n2,23\n", /on "id"/],
  [
    "by position, as the actual values agree",
    "y,pred\n10,11\n20,21\n30,31\n",
    "y,pred\n10.0,13\n20.001,23\n30,33\n",
    /by position/,
  ],
  [
    "by series and date",
    "unique_id,ds,y,yhat\na,2020-01-01,1,2\na,2020-01-02,2,3\na,2020-01-03,4,5\nb,2020-01-01,5,6\n",
    "unique_id,ds,y,yhat\nb,2020-01-01,5,8\na,2020-01-02,2,5\na,2020-01-01,1,4\na,2020-01-03,4,7\n",
    /on "unique_id,ds"/,
  ],
])("two files are compared %s", async (_, old, recent, reason) => {
  const report = await joined({ old, recent }, { rankBy: "rmse" });
  expect(maes(report)).toEqual({ old: 1, recent: 3 });
  expect(report.columns.reason).toMatch(reason);
  expect(report.comparisons).toMatchObject([{ a: "old", b: "recent", difference: -2 }]);
});

test.each([
  [
    "rows in another order with no key",
    { a: "y,pred\n10,11\n20,21\n", b: "y,pred\n20,23\n10,13\n" },
    /by position.*10 on line 2 of a.*20 on line 2 of b/,
  ],
  [
    "row numbers that hide a shuffle",
    { a: ",y,pred\n0,10,11\n1,20,21\n", b: ",y,pred\n0,20,23\n1,10,13\n" },
    /by position/,
  ],
  [
    "the same keys for other cases",
    { a: FIRST, b: "id,actual,predicted\n1,30,33\n2,10,13\n3,20,23\n" },
    /not about the same cases/,
  ],
  [
    "a key that repeats among the predictions",
    { a: "Id,Price\n1,11\n1,12\n2,21\n", truth: TRUTH },
    /"1" repeats in a \(line 2 and line 3\)/,
  ],
  ["keys with nothing in common", { a: "Id,Price\nx1,11\nx2,21\n", truth: TRUTH }, /"x1" and "3"/],
  ["a truth file with no key", { a: "Price\n11\n21\n", truth: "Price\n10\n20\n" }, /which rows belong together/],
  ["an empty second file", { a: FIRST, b: "" }, /^b: The file is empty/],
])("%s: refused", async (_, files, message) => {
  await expect(joined(files)).rejects.toThrow(message);
});

test("rows with no match are reported on both sides", async () => {
  const report = await joined({ submission: "Id,Price\n1,11\n9,5\n3,33\n", truth: TRUTH });
  expect(report.models).toMatchObject([
    { actual: "Price (truth)", predicted: "Price", rows: 2, metrics: { mae: { value: 2 } } },
  ]);
  expect(report.notes).toEqual([
    "1 row has no match in truth.csv (line 3).",
    '1 row of truth.csv had no match in submission (Id "2").',
  ]);
});

test("several submissions are scored against one truth, and each target against its own", async () => {
  const truth = "id,u,v\na,1,100\nb,2,200\n";
  const report = await joined({ one: "id,u,v\nb,3,210\na,2,110\n", two: "id,v,u\na,120,3\nb,220,4\n", truth });
  expect(maes(report)).toEqual({ "one: u": 1, "one: v": 10, "two: u": 2, "two: v": 20 });
});

test("options name a file's columns or the joined ones, and a wrong name is refused", async () => {
  const files = { a: "Id,Price\n1,11\n2,21\n3,31\n", truth: TRUTH };
  for (const actual of ["Price", "Price (truth)"])
    expect(maes(await joined(files, { actual, predicted: ["Price"] }))).toEqual({ Price: 1 });
  await expect(joined(files, { actual: "Prize" })).rejects.toThrow(/Prize/);
  expect(maes(await joined({ old: FIRST, recent: FIRST }, { actual: "actual", predicted: ["recent"] }))).toEqual({
    recent: 1,
  });
});

test("each file keeps its own decimal mark, and its own doubt about it", async () => {
  const files = { a: "id;predicted\n1;11,125\n2;21,125\n3;31,125\n", truth: "id,price\n1,10.5\n2,20.5\n3,30.5\n" };
  await expect(joined(files)).rejects.toMatchObject({ question: { kind: "decimal" } });
  expect(maes(await joined(files, { decimal: "," }))).toEqual({ predicted: 0.625 });
});

const withSplit = (labels) =>
  `id,split,actual,predicted\n${labels.map((label, at) => `${at + 1},${label},${10 * (at + 1)},${11 * (at + 1)}\n`).join("")}`;

test("files must split their rows alike, and a split in any of them holds for all", async () => {
  const a = withSplit(["train", "test", "test"]);
  await expect(joined({ a, b: withSplit(["test", "train", "test"]) })).rejects.toThrow(
    /"split" is "train" on line 2 of a, and "test" on line 2 of b/,
  );
  expect(maes(await joined({ a, b: withSplit(["Training", "holdout", "holdout"]) }))).toEqual({ a: 2.5, b: 2.5 });
  expect(maes(await joined({ plain: FIRST, a }))).toEqual({ plain: 1, a: 2.5 });
});

/** Each model errs by its own amount on the cases 1 to 3. */
function longTable(errors, hasIds) {
  const rows = Object.entries<number>(errors).flatMap(([model, error]) =>
    [1, 2, 3].map((id) => `${hasIds ? `${id},` : ""}${model},${10 * id},${10 * id + error}`),
  );
  return [`${hasIds ? "id," : ""}model,actual,predicted`, ...rows].join("\n");
}

test("long tables are matched model by model, and never by position across models", async () => {
  const files = (hasIds) => ({
    a: longTable({ ridge: 1, knn: 2 }, hasIds),
    b: longTable({ knn: 4, ridge: 3 }, hasIds),
  });
  expect(maes(await joined(files(true)))).toEqual({ "ridge: a": 1, "knn: a": 2, "ridge: b": 3, "knn: b": 4 });
  await expect(joined(files(false))).rejects.toThrow(/"model" is "ridge" on line 2 of a, and "knn" on line 2 of b/);
});

test("a key may repeat only from one model to the next", async () => {
  const long = longTable({ ridge: 1, knn: 2 }, true);
  expect(maes(await joined({ long, truth: TRUTH }))).toEqual({ ridge: 1, knn: 2 });
  await expect(joined({ long: `${long}\n3,knn,30,35`, truth: TRUTH })).rejects.toThrow(/"knn, 3" repeats/);
  const cars = "id,model,predicted\n1,Golf,11\n2,Polo,21\n3,Golf,31\n4,Polo,41\n5,Golf,51\n3,Polo,32\n";
  await expect(joined({ cars, truth: TRUTH }, { key: "id" })).rejects.toThrow(/id "3" repeats/);
});

test("each file keeps its prediction intervals", async () => {
  const banded = "id,actual,predicted,lower_90,upper_90\n3,30,31,29,33\n1,10,11,9,13\n2,20,23,21,25\n";
  for (const files of [
    { banded, plain: FIRST },
    { plain: FIRST, banded },
  ]) {
    const { models } = await joined(files);
    const intervals = Object.fromEntries(models.map(({ name, intervals }) => [name, intervals]));
    expect(intervals).toMatchObject({
      plain: undefined,
      banded: [{ level: 0.9, metrics: { coverage: { value: expect.closeTo(2 / 3) } } }],
    });
  }
});

test("unclear columns give a question, whose answer settles them", async () => {
  const files = { a: "id,s,v\n1,11,0\n2,21,7\n3,31,2\n", truth: "id,v,w\n1,10,5\n2,20,3\n3,30,9\n" };
  const { question } = await joined(files).catch((error) => error);
  expect(question.candidates.map(({ name }) => name)).toEqual(["v (truth)", "w", "s", "v"]);
  await expect(joined(files, { predicted: ["s"] })).rejects.toMatchObject({
    question: { guess: { predicted: ["s"] } },
  });
  expect(maes(await joined(files, { actual: "v (truth)", predicted: ["s"] }))).toEqual({ s: 1 });
});

describe("20,000 shuffled rows, with a few missing on each side, are matched", () => {
  const rows = 20_000;
  // An odd id stands where no preview looks, so only the whole column can show it.
  const withOdd = (odd) => (row) => odd[row - 300] ?? String(row);
  test.each([
    ["by whole numbers", String],
    ["by large ones", (row) => String(123_456_789_000_000 + row)],
    ["by text", (row) => `case-${row.toString(36)}`],
    ["by numbers that differ only past a double's digits", withOdd(["90071992547409930", "90071992547409931"])],
    ["by names that could pass for other rows' numbers", withOdd(["12E3", "$17", "(0)", "1 000"])],
    ["by numbers with text among them", withOdd(["a", "b", "1.5", "1.50"])],
  ])("%s", async (_, idOf) => {
    const shuffled = times(rows, (at) => (at * 7919) % rows);
    const table = (header, order, lacking, valueOf) =>
      `${header}\n${order.flatMap((row) => (row % 5000 === lacking ? [] : `${idOf(row)},${valueOf(row)}\n`)).join("")}`;
    const report = await joined(
      {
        submission: table("id,prediction", times(rows, Number), 1, (row) => (row % 97) + 2),
        truth: table("id,price", shuffled, 2, (row) => row % 97),
      },
      { key: "id" },
    );
    expect(report.models).toMatchObject([{ rows: rows - 8, metrics: { mae: { value: 2 }, max_error: { value: 2 } } }]);
    expect(report.notes.join("\n")).toMatch(/^4 rows have no match in truth.csv.*\n4 rows of truth.csv had no match/);
  });
});
