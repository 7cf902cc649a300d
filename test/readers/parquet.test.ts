import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/core/report/outcome";
import { openTable } from "../../src/readers/open";
import { readAt } from "../../src/readers/tables/read-at";
import { cli } from "../support/cli";
import { expectClose } from "../support/close";
import { evaluate, FIXTURES, REFERENCE, referenceText } from "../support/evaluate";

const fixture = (name) => readFileSync(join(FIXTURES, "parquet", `${name}.parquet`));
const open = (name) => openTable({ kind: "bytes", bytes: fixture(name) });
const BOSTON = REFERENCE["boston-holdout.csv"].metrics;
const NUMBER = { kind: "number", decimal: "." };
const DATE = { kind: "date", pattern: "yyyy M d" };
const LABEL = { kind: "label" };

test.each(["snappy", "gzip", "brotli", "lz4", "none", "polars", "pages", "pandas"])(
  "boston-%s gives scikit-learn's metrics, and names rows by number",
  async (name) => {
    const [model] = (await evaluate(fixture(`boston-${name}`))).models;
    expect([model.actual, model.predicted, model.rows]).toEqual(["medv", "predicted", 99]);
    for (const id of ["mae", "rmse", "medae", "mda"]) expectClose(model.metrics[id].value, BOSTON[id], 1e-12, id);
    expect(model.outliers.rows[0].row).toBe(75);
    expect(model.outliers.rows[0].line).toBeUndefined();
  },
);

test("pandas' unnamed index is a column called index", async () => {
  expect((await open("boston-pandas")).names).toEqual(["chas", "medv", "predicted", "index"]);
});

test("timestamps and strings give a forecast the order and series that its CSV has", async () => {
  const report = await evaluate(fixture("forecast"));
  const fromText = await evaluate(referenceText("forecast-panel.csv"), { predicted: ["ETS"] });
  expect(report.columns).toMatchObject({ order: "ds", series: "unique_id" });
  for (const id of ["rmse", "mda"])
    expectClose(report.models[0].metrics[id].value, fromText.models[0].metrics[id].value);
});

const MOMENTS = [Date.UTC(2024, 1, 29, 13, 5, 9, 250), NaN, -86_400_000];
const TYPES = [
  ["double", NUMBER, [1.5, NaN, 0], ["1.5", "", "0"]],
  ["odd", NUMBER, [NaN, Infinity, Infinity], ["", "Infinity", "-Infinity"]],
  ["float", NUMBER, [Math.fround(0.1), NaN, -2], ["0.1", "", "-2"]],
  ["half", NUMBER, [1.5, NaN, -0.25], ["1.5", "", "-0.25"]],
  ["int32", NUMBER, [-7, NaN, 0], ["-7", "", "0"]],
  ["int64", NUMBER, [2 ** 53, NaN, -1], ["9007199254740993", "", "-1"]],
  ["uint32", NUMBER, [2 ** 32 - 1, NaN, 1], ["4294967295", "", "1"]],
  ["uint64", NUMBER, [2 ** 64, NaN, 1], ["18446744073709551615", "", "1"]],
  ["decimal", NUMBER, [1.234, NaN, -0.3], ["1.234", "", "-0.3"]],
  ["wide decimal", NUMBER, [1.234, NaN, -0.3], ["1.234", "", "-0.3"]],
  ["boolean", LABEL, [0, NaN, 1], ["true", "", "false"]],
  ["date", DATE, [Date.UTC(2024, 1, 29), NaN, -86_400_000], ["2024-02-29", "", "1969-12-31"]],
  ["nanoseconds", DATE, MOMENTS, ["2024-02-29T13:05:09.250", "", "1969-12-31"]],
  ["utc", DATE, MOMENTS, ["2024-02-29T13:05:09.250Z", "", "1969-12-31T00:00:00Z"]],
  ["time", LABEL, [0, NaN, 1], ["13:05:09", "", "00:00:00"]],
  ["text", LABEL, [0, NaN, 1], ["Zürich", "", "x".repeat(2000)]],
  ["category", LABEL, [0, NaN, 1], ["south", "", "north"]],
  ["nothing", NUMBER, [NaN, NaN, NaN], ["", "", ""]],
  ["struct.mean", NUMBER, [2.5, NaN, NaN], ["2.5", "", ""]],
];

describe.each(["types-pyarrow", "types-version-2", "types-polars"])("%s", (file) => {
  test.each(TYPES)("%s", async (name, format, values, texts) => {
    const table = await open(file);
    const index = table.names.indexOf(name);
    const [column] = (await table.read([{ index, format }], () => {})).columns;
    expect([...column.values]).toEqual(values);
    expect(column.levels).toEqual(format === LABEL ? texts.filter(Boolean) : []);
    expect((await table.cells([0, 1, 2])).map((cells) => cells[index])).toEqual(texts);
    expect([...(await readAt(table, [{ index, format }], [0, 1, 2]))[0].values]).toEqual(values);
  });

  test("lists and vectors are passed over, with a note", async () => {
    const table = await open(file);
    expect(table.names).toEqual(TYPES.map(([name]) => name));
    expect((await table.read([], () => {})).notes).toEqual([
      'Ignored 2 columns of lists, maps or vectors ("list" and "features").',
    ]);
  });
});

test.each([
  ["float", ["0.2", "1234.567", "1e-7"]],
  ["half", ["0.2", "2024", "0.333"]],
  ["id", ["1000000000000000000000000000001", "1000000000000000000000000000000", "0"]],
  ["amount", ["9007199254740993.5", "100", "-0.05"]],
  ["hash", ["0xff01", "0xfe01", "plain"]],
])("as labels, %s has the digits that were written", async (name, levels) => {
  const table = await open("labels");
  const { columns } = await table.read([{ index: table.names.indexOf(name), format: LABEL }], () => {});
  expect(columns[0].levels).toEqual(levels);
});

test("Spark's 96-bit timestamps are dates", async () => {
  const { columns } = await (await open("int96")).read([{ index: 0, format: DATE }], () => {});
  expect([...columns[0].values]).toEqual(MOMENTS);
});

test("scattered rows are found across groups and pages", async () => {
  const table = await open("boston-pages");
  const lines = referenceText("boston-holdout.csv").split("\n").slice(1);
  const predicted = (row) => Number(lines[row].split(",").at(-1));
  const rows = [98, 0, 40, 39, 40, 17, 80];
  expect((await table.cells(rows, [2])).map((cells) => Number(cells[2]))).toEqual(rows.map(predicted));
  rows.sort((a, b) => a - b);
  const [{ values }] = await readAt(table, [{ index: 2, format: NUMBER }], rows);
  expect([...values]).toEqual(rows.map(predicted));
});

const whole = fixture("boston-polars");
test.each([
  ["no rows", fixture("no-rows"), /has no rows/],
  ["half of its bytes", whole.subarray(0, whole.length >> 1), /cut short/],
  ["only its first bytes", whole.subarray(0, 4), /cut short/],
  [
    "an encrypted footer",
    Buffer.concat([Buffer.from("PARE"), whole.subarray(4, -4), Buffer.from("PARE")]),
    /encrypted/,
  ],
  ["zeros for pages", Buffer.from(whole).fill(0, 100, 900), /damaged/],
  ["a stretch missing", Buffer.concat([whole.subarray(0, 100), whole.subarray(700)]), /damaged/],
])("a file with %s is refused", async (_, bytes, message) => {
  const error = await evaluate(bytes).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test("text that starts like Parquet is still text", async () => {
  expect((await evaluate("PARENT,actual,predicted\na,1,2\nb,3,5\n")).rows.used).toBe(2);
});

test("the command line reads Parquet from standard input", () => {
  const { stdout } = cli(["-", "--format", "json"], { input: whole });
  expectClose(JSON.parse(stdout).models[0].metrics.rmse.value, BOSTON.rmse);
});
