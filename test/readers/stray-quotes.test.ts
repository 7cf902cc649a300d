import fc from "fast-check";
import { expect, test } from "vitest";
import { inMemory } from "../../src/readers/bytes/bytes";
import { CsvTable } from "../../src/readers/csv/csv-table";
import { evaluate } from "../support/evaluate";
import { times } from "../support/random";

const lines = (...parts) => `${parts.flat().join("\n")}\n`;

test("stray quotes in any column, however far apart, lose no row and no line", async () => {
  const stray = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom('"Best', '55"', '"', '"Best" buy', '"a""b'));
  const property = fc.asyncProperty(
    fc.constantFrom("\t", "|"),
    fc.shuffledSubarray(["title", "size", "actual", "predicted"], { minLength: 4 }),
    fc.constantFrom(8, 40, 2500),
    fc.array(stray, { minLength: 1, maxLength: 5 }),
    fc.integer({ min: 20, max: 50_000 }),
    fc.constantFrom("\n", "\r\n"),
    async (delimiter, names, count, strays, pieceBytes, lineEnd) => {
      const rows = times(count, (at) => ({ title: "tv", size: "big", actual: at + 0.5, predicted: at }));
      // One to a row: a pair on one line is a quoted cell.
      for (const [at, column, text] of strays)
        Object.assign(rows[at % (count - 1)], { title: "tv", size: "big", [column ? "title" : "size"]: text });
      const text = [names, ...rows.map((row) => names.map((name) => row[name]))].map((cells) => cells.join(delimiter));
      const table = new CsvTable(inMemory(Buffer.from(text.join(lineEnd) + lineEnd)), { pieceBytes });
      const index = names.indexOf("actual");
      const { columns } = await table.read([{ index, format: { kind: "number", decimal: "." } }], () => {});
      const actual = rows.map((row) => row.actual);
      expect([...columns[0].values]).toEqual(actual);
      expect(rows.map((_, at) => table.locate(at).line)).toEqual(times(count, (at) => at + 2));
      expect((await table.cells([...rows.keys()])).map((cells) => Number(cells[index]))).toEqual(actual);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 150 });
});

test.each([
  ["in the first column", "note,actual,predicted", (a, p) => `"one, two, three\nfour",${a},${p}`],
  ["between numbers", "actual,note,predicted", (a, p) => `${a},"one, two\nthree, four",${p}`],
  ["in the last column", "actual,predicted,note", (a, p) => `${a},${p},"one\ntwo, three, four"`],
  ["whose prose looks like a row", "id,actual,predicted,note", (a, p) => `7,${a},${p},"see\n1,200, 300, or more"`],
  ["that holds a matrix", "actual,predicted,note", (a, p) => `${a},${p},"1,2\n3,4\n5,6\n7,8"`],
  ["of many lines", "actual,predicted,note", (a, p) => `${a},${p},"${"\n".repeat(30)}one, two, three"`],
])("a cell of several lines %s stays one cell", async (_, header, row) => {
  const { rows, models } = await evaluate(
    lines(
      header,
      times(30, (at) => row(at + 0.5, at + 2.5)),
    ),
  );
  expect([rows.read, rows.used, models[0].metrics.mae.value]).toEqual([30, 30, 2]);
});

const ROWS = times(6, (at) => `tv\t${at}\t${at + 1}`);
const HEADER = "title\tactual\tpredicted";

test.each([
  ["over rows and other lines", lines(HEADER, ROWS, '"Best\t1\t2', ROWS, "a remark", '55"\t1\t2', ROWS), 8],
  ["in a title", lines('"Best results', HEADER, ROWS, '55"\t1\t2', ROWS), 1],
])("a quote %s is refused, by its line", async (_, content, line) => {
  await expect(evaluate(content)).rejects.toThrow(`quote on line ${line} runs on`);
});

test.each([",", ";"])(
  "between %j, a valid cell that holds rows is refused, and other stray quotes are text",
  async (delimiter) => {
    const table = (closing) => lines(HEADER, ROWS, '"Best\t1\t2', ROWS, closing, ROWS).replaceAll("\t", delimiter);
    await expect(evaluate(table('55"\t1\t2'))).rejects.toThrow("quote on line 8 runs on");
    expect((await evaluate(table('55" tv\t1\t2'))).rows.used).toBe(20);
  },
);

test("a quote in the header, or on an unfinished last line, is text", async () => {
  expect((await evaluate(lines(`"${HEADER}`, ROWS, '55"\t1\t2', ROWS))).rows.used).toBe(13);
  expect((await evaluate(`${lines(HEADER, ROWS)}"Best\t1\t2`)).rows.used).toBe(7);
});
