import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { checkRowCount } from "../../src/readers/limits";
import { evaluate } from "../support/evaluate";
import { times } from "../support/random";

/** Errors of 0.5, 1, 1.5 and 3, so the MAE is 1.5. */
const ROWS = ["a,10.5,10", "b,20,21", "c,31.5,30", "d,40,43"];
const HEADER = "name,actual,predicted";
const lines = (...parts) => `${parts.flat().join("\n")}\n`;

describe("the same four rows", () => {
  test.each([
    [
      "under a title and a row of group names",
      lines("Run 7,,", ",,", "Item,Values,", HEADER, ROWS),
      /2 lines of titles.*lines 1, 3/,
    ],
    ["under padded metadata", lines("seed,42,", "epochs,10,", HEADER, ROWS), /lines 1, 2/],
    ["under a row of units", lines(HEADER, ",kg,kg", ROWS), /units \(line 2\)/],
    [
      "among comments",
      lines("# one, two", HEADER, ROWS[0], "# e,1,1", "#f", ROWS.slice(1)),
      /2 comments \(lines 4, 5\)/,
    ],
    [
      "with the header again",
      lines(HEADER, ROWS.slice(0, 2), HEADER, ROWS.slice(2)),
      /repeat of the header \(line 4\)/,
    ],
    [
      "with subtotals",
      lines(HEADER, ROWS.slice(0, 2), "North Total,30.5,31", ROWS.slice(2), "Grand Total,102,104"),
      /2 rows of totals \(lines 4, 7\)/,
    ],
    [
      "with a mean, a maximum and a remark",
      lines(HEADER, ROWS, "Mean,25.5,26", "Max,40,43", "", "Source: survey"),
      /2 rows of totals/,
    ],
    ["with a row that has a stray comma", lines(HEADER, ROWS, "e,1,234.5,7"), /1 row has more cells.*line 6/],
    [
      "with a last row cut short",
      `${lines(
        `${HEADER},fold`,
        ROWS.map((row) => `${row},1`),
      )}e,50,5`,
      /cut short.*line 6/,
    ],
    [
      "with text and gaps",
      lines(HEADER, ROWS, "e,about 5,5", "f,5,", "g,NA,1", "h,,1"),
      /text in place of the actual value \(line 6\).*no predicted value \(line 7\).*2 rows have no actual value \(lines 8, 9\)/,
    ],
    [
      "with a row that lost a cell",
      lines(
        `${HEADER},fold`,
        ROWS.map((row) => `${row},1`),
        "50,51,1",
      ),
      /fewer cells.*line 6/,
    ],
    [
      "with a row that lost a cell, above remarks",
      lines(
        `${HEADER},fold`,
        ROWS.map((row) => `${row},1`),
        "50,51,1",
        "Source: survey",
        "Provisional",
      ),
      /fewer cells.*lines 6/,
    ],
    [
      "with a last cell that is often left off",
      lines(
        `${HEADER},remark`,
        ROWS.map((row, at) => (at % 2 ? `${row},fine` : row)),
      ),
      /^$/,
    ],
    ["with two codes for missing", lines(HEADER, ROWS, "e,-999,12", "f,-9999,12"), /code -999 .*code -9999 /],
    ["with a code for missing", lines(HEADER, ROWS, "e,-999,12"), /code -999.*line 6/],
    ["in a code fence", lines("```csv", HEADER, ROWS, "```"), /line 1/],
    [
      "as a Markdown table",
      lines([HEADER, "---,---:,---:", ...ROWS].map((row) => `| ${row.replaceAll(",", " | ")} |`)),
      /line 2/,
    ],
    [
      "with R's row names",
      lines(
        '"actual" "predicted"',
        ROWS.map((row) => row.replaceAll(",", " ")),
      ),
      /^$/,
    ],
    [
      "with a delimiter after each row",
      lines(
        HEADER,
        ROWS.map((row) => `${row},`),
      ),
      /^$/,
    ],
    [
      "with names that begin with #",
      lines(
        HEADER,
        ROWS.map((row, at) => `#${at}${row.slice(1)}`),
      ),
      /^$/,
    ],
    ["with a stray quote on one line", lines(HEADER, '"5" pipe "a",10.5,10', ROWS.slice(1)), /^$/],
    ["with names in another encoding", Buffer.from(lines(HEADER, ROWS).replace("b,", "bé,"), "latin1"), /^$/],
    [
      "under 500 comments",
      lines(
        times(500, () => "# a long preamble, with 1,2,3"),
        HEADER,
        ROWS,
      ),
      /500 lines/,
    ],
  ])("%s", async (_, content, note) => {
    const { models, notes } = await evaluate(content);
    expect(models).toMatchObject([
      { actual: "actual", predicted: "predicted", rows: 4, metrics: { mae: { value: 1.5 } } },
    ]);
    expect(notes.join(" ")).toMatch(note);
  });
});

describe("1.234 throughout", () => {
  test.each([
    ["a list in another column", 'layers,actual,predicted\n"64,32",62.882,62.382\n"16,8",11.125,11.625\n'],
    ["whole numbers in its own", "actual,predicted\n100,100.500\n100,100.500\n87.125,87.625\n"],
  ])("is plain between commas, beside %s", async (_, content) => {
    expect((await evaluate(content)).models[0].metrics.mae.value).toBeCloseTo(0.5, 12);
  });

  test("is a question between semicolons, beside whole hundreds", async () => {
    const asked = evaluate("actual;predicted\n1.234;1.200\n900;934\n800;766\n");
    await expect(asked).rejects.toMatchObject({ question: { kind: "decimal" } });
  });
});

test("a total with no label is told by its sums", async () => {
  const report = await evaluate(lines("actual,predicted", "1,2", "2,2", "3,5", "4,4", "5,4", "15,17"));
  expect(report.models[0].metrics.mae.value).toBe(0.8);
  expect(report.notes).toEqual(["Ignored 1 row of totals (line 7)."]);
});

test("a series that is called Total is data", async () => {
  const report = await evaluate(lines(HEADER, "North,1,2", "Total,3,4", "North,2,2", "Total,5,4"));
  expect(report.rows.used).toBe(4);
});

test("a series that is called Total is data, though the preview meets only its last row", async () => {
  const row = (at) => (at === 1000 || at === 99_999 ? "Total,5,1005" : `shop,${at % 97},${at % 97}`);
  const report = await evaluate(lines(HEADER, times(100_000, row)));
  expect([report.rows.used, report.notes]).toEqual([100_000, []]);
  expect(report.models[0].metrics.mae.value).toBeCloseTo(0.02, 12);
});

describe("a line that begins with #", () => {
  const plain = times(300, (at) => `${at},${at % 7}.5,${(at % 7) + 1}.5`);
  test.each([
    ["is a row among plain ids", lines("id,actual,predicted", "#1,1,2", "2,2,3", "#3,5,4", "4,7,8"), 4],
    ["is a row far down", lines("id,actual,predicted", plain, "#300,1,2", "#A7,3,4"), 302],
    ["is a row with no header", lines("#1,1.5,2.5", "2,2,3", "3,5,4"), 3],
    ["is a row where a date did not fit its cell", lines(HEADER, "a,1,2", "#####,2,3", "c,5,4"), 3],
    ["is a comment before a space", lines("id,actual,predicted", plain, "# 3,12.5,93.1"), 300],
    ["is a comment among such ids", lines("id,actual,predicted", "#1,1,2", "# 2,1,9", "#3,2,3", "#4,5,4", "#end"), 3],
    ["is a comment with no data", lines("id,actual,predicted", plain, "#one,two,three", "#note,,"), 300],
    ["is a comment above the header", lines("#1,5,9", "id,actual,predicted", plain), 300],
    ["is a comment before a measurement", lines("x,actual,predicted", "#0.5,1,9", "1.5,2,3", "2.5,5,4"), 2],
    ["is a comment before a whole actual value", lines("actual,predicted", "#12,93", "2,3", "5,4", "#7,1"), 2],
    ["is a comment before a date", lines(HEADER, "2024-01-01,1,2", "#2024-01-02,1,9", "2024-01-03,5,4"), 2],
  ])("%s", async (_, content, rows) => {
    const report = await evaluate(content, content.includes("actual") ? {} : { actual: "2", predicted: ["3"] });
    expect([report.rows.read, report.models[0].rows, report.models[0].metrics.mae.value]).toEqual([rows, rows, 1]);
  });
});

test("spaces before a quote are passed over, also where they begin far down", async () => {
  const plain = times(3000, (at) => `${at % 7},${(at % 7) + 1},shop`);
  const { rows } = await evaluate(lines("actual,predicted,name", plain, '1, "2", "Smith, Jones"'));
  expect([rows.used, rows.skipped]).toEqual([3001, 0]);
});

describe("1,234 throughout", () => {
  const table = lines("actual;predicted", "1,234;1,200", "2,500;2,534");

  test("is a question", async () => {
    await expect(evaluate(table)).rejects.toMatchObject({
      question: { kind: "decimal", readings: { ".": 1234, ",": 1.234 } },
    });
  });

  test("follows the answer", async () => {
    expect((await evaluate(table, { decimal: "." })).models[0].metrics.mae.value).toBe(34);
    expect((await evaluate(table, { decimal: "," })).models[0].metrics.mae.value).toBeCloseTo(0.034, 12);
  });

  test.each([
    ["another column's decimal comma", "actual;predicted;age\n1,234;1,200;0,5\n2,500;2,534;1,25\n", 0.034],
    ["another column's decimal point", "actual;predicted;age\n1,234;1,200;0.5\n2,500;2,534;1.25\n", 34],
    ["whole numbers below a thousand", "actual;predicted\n1,234;1,200\n900;934\n800;766\n", 34],
  ])("is settled by %s", async (_, content, mae) => {
    expect((await evaluate(content)).models[0].metrics.mae.value).toBeCloseTo(mae, 12);
  });
});

test.each([
  ["UTF-16 with no mark", Buffer.from(lines(HEADER, ROWS), "utf16le"), /UTF-16.*Save the table as CSV in UTF-8/],
  ["a workbook", Buffer.from("PK\x03\x04\x14\0\0\0"), /Excel/],
  ["binary data", Buffer.from(times(999, (at) => (at * 37) % 256)), /binary/],
  ["a web page", "<!DOCTYPE html><html></html>", /web page/],
  ["a gzip file cut short", gzipSync(lines(HEADER, ROWS)).subarray(0, 30), /gzip/],
  ["a quote that is never closed", lines(HEADER, ROWS, '"e,1,2', "f,1,2"), /quote on line 6 is never closed/],
  ["appended rows with swapped columns", lines(HEADER, ROWS, "name,predicted,actual", ROWS), /line 6.*another order/],
  ["percentages against fractions", lines("actual,predicted", "12%,0.11", "30%,0.35"), /percent.*fractions/],
  ["too many columns", lines(times(3, () => times(10_001, (at) => at).join(","))), /10,001 columns.*limit/],
  ["too long a row", lines(HEADER, ROWS, `${"x".repeat(9 << 20)},1,2`), /line 6.*4 MB/],
])("%s is refused, by its cause", async (_, content, message) => {
  await expect(evaluate(content)).rejects.toThrow(message);
});

test("the limit on rows", () => {
  expect(() => checkRowCount(200_000_000)).not.toThrow();
  expect(() => checkRowCount(200_000_001)).toThrow(/200,000,000 rows/);
});

test("columns that begin deep in a large file are found", async () => {
  const row = (at) => (at < 90_000 ? `${at % 97},${(at % 97) + 1},` : `${at % 97},,${(at % 97) + 2}`);
  const { models } = await evaluate(lines("actual,train_pred,test_pred", times(100_000, row)));
  expect(Object.fromEntries(models.map(({ name, rows, metrics }) => [name, [rows, metrics.mae.value]]))).toEqual({
    train_pred: [90_000, 1],
    test_pred: [10_000, 2],
  });
});

test("class labels of 0 and 1 are scored, with a note", async () => {
  const { notes, models } = await evaluate(lines("actual,predicted", "0,0.5", "1,0.5", "1,1", "0,0"));
  expect(models[0].metrics.mse.value).toBe(0.125);
  expect(notes.join()).toMatch(/classification/);
});
