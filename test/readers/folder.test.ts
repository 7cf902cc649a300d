import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { placeName, placeText } from "../../src/core/report/words";
import { Evaluator } from "../../src/engine/evaluator";
import { listParts } from "../../src/readers/folder/listing";
import { MAX_PARTS } from "../../src/readers/limits";
import { openTable } from "../../src/readers/open";
import { readAt } from "../../src/readers/tables/read-at";
import { cli, folderWith } from "../support/cli";
import { expectClose } from "../support/close";
import { FIXTURES, REFERENCE, referenceText } from "../support/evaluate";

const BOSTON = REFERENCE["boston-holdout.csv"].metrics;
const [HEADER, ...LINES] = referenceText("boston-holdout.csv").trim().split("\n");
const JOB = "3f2b8c1e-7a4d-4e0b-9c55-0123456789ab";
const TABLE = "actual,predicted\n1,2\n3,5\n";
const parquet = (name) => readFileSync(join(FIXTURES, "parquet", `${name}.parquet`));
const part = (from, to) => [HEADER, ...LINES.slice(from, to), ""].join("\n");
const evaluate = (files) => new Evaluator({ kind: "file", path: folderWith(files) }).evaluate({});

async function read(files) {
  const table = await openTable({ kind: "file", path: folderWith(files) });
  const { rows } = await table.read([], () => {});
  return { table, rows: await table.cells([...Array(rows).keys()]) };
}

test("Spark's folder is one table, in the natural order of its parts", async () => {
  const { models, notes } = await evaluate({
    [`part-2-${JOB}-c000.csv`]: part(0, 30),
    [`part-9-${JOB}-c000.csv.gz`]: gzipSync(part(30, 70)),
    [`part-10-${JOB}-c000.csv`]: part(70),
    [`part-0-${JOB}-c000.csv`]: part(0, 0),
    [`part-1-${JOB}-c000.csv`]: "",
    [`part-3-${JOB}-c000.csv.gz`]: gzipSync(""),
    [`.part-2-${JOB}-c000.csv.crc`]: "crc\0",
    "_temporary/0/part-4.csv": part(0, 5),
    _SUCCESS: "{}",
    "README.txt": "Predictions",
  });
  // Directional accuracy depends on the order of the rows.
  for (const id of ["rmse", "mda"]) expectClose(models[0].metrics[id].value, BOSTON[id], 1e-12, id);
  expect(notes).toEqual(["Read 3 part files as one table.", 'Ignored "README.txt" in the folder.']);
  const [worst] = models[0].outliers.rows;
  expect(worst).toMatchObject({ row: 75, line: 6, file: `part-10-${JOB}-c000.csv` });
  expect([placeName(worst), placeText(worst)]).toEqual([
    "part-10-3f2b…-c000.csv:6",
    "line 6 of part-10-3f2b…-c000.csv",
  ]);
});

test("pyarrow's partitioned dataset has its key as a column, from the command line", () => {
  const folder = join(FIXTURES, "parquet/boston-hive");
  const report = (...options) => JSON.parse(cli([folder, "--format", "json", ...options]).stdout);
  const { columns, models } = report();
  expect(columns.all).toEqual(["medv", "predicted", "chas"]);
  expectClose(models[0].metrics.rmse.value, BOSTON.rmse);
  const byRiver = LINES.filter((line) => line.split(",")[2] === "1");
  expect(report("--where", "chas>0").models[0].rows).toBe(byRiver.length);
});

test("a row of a Parquet part is numbered within it", async () => {
  const files = { "part.0.parquet": parquet("no-rows"), "part.1.parquet": parquet("boston-polars") };
  const { table } = await read({ ...files, "part.2.parquet": parquet("boston-gzip"), _metadata: "PAR1" });
  expect(table.locate(100).row).toBe(101);
  expect(placeText(table.locate(100))).toBe("row 2 of part.2.parquet");
});

test("columns are matched by name, and by position in a part with no header", async () => {
  const { table, rows } = await read({ "0.part": TABLE, "1.part": "predicted,actual\n7,6\n", "2.part": "8,9\n" });
  expect(table.names).toEqual(["actual", "predicted"]);
  expect(rows.join(" ")).toBe("1,2 3,5 6,7 8,9");
});

test("parts may all lack a header", async () => {
  const { table, rows } = await read({ "000000_0": "1.5,2\n3,5\n", "000001_0": "8,9\n" });
  expect([table.names, rows.join(" ")]).toEqual([["1", "2"], "1.5,2 3,5 8,9"]);
});

test("key=value folders are unescaped, and labels are shared between parts", async () => {
  const { table } = await read({
    "year=2024/city=S%C3%A3o%20Paulo/part-0.csv": "kind,y\na,1\nb,2\n",
    "year=2025/city=__HIVE_DEFAULT_PARTITION__/part-0.csv": "kind,y\nb,3\n",
  });
  expect(table.names).toEqual(["kind", "y", "year", "city"]);
  const [label, number] = [{ kind: "label" }, { kind: "number", decimal: "." }];
  const requests = [3, 0, 2].map((index) => ({ index, format: index === 2 ? number : label }));
  const expected = [
    { values: Float64Array.of(0, 0, NaN), levels: ["São Paulo"] },
    { values: Float64Array.of(0, 1, 1), levels: ["a", "b"] },
    { values: Float64Array.of(2024, 2024, 2025), levels: [] },
  ];
  expect((await table.read(requests, () => {})).columns).toEqual(expected);
  expect(await readAt(table, requests, [0, 1, 2])).toEqual(expected);
});

test("notes name the part", async () => {
  const { notes } = await evaluate({ "part-0.csv": `${TABLE}# rerun\n4,4\n`, "part-1.csv": `${TABLE},7\n` });
  expect(notes).toContain("In part-0.csv: Ignored 1 comment (line 4).");
  expect(notes).toContain("1 row has no actual value (line 4 of part-1.csv).");
});

test.each([
  ["unrelated tables", { "train.csv": TABLE, "test.csv": TABLE }, /separate tables \("test.csv" and "train.csv"\)/],
  ["numbered models", { "model_1.csv": TABLE, "model_2.csv": TABLE }, /separate tables/],
  ["no tables", { _SUCCESS: "", "notes.md": "#" }, /no CSV or Parquet part files/],
  ["only headers", { "part-0.csv": "actual,predicted\n" }, /No part file has any rows/],
  [
    "other columns",
    { "part-0.csv": TABLE, "part-1.csv": "actual,y\n1,2\n" },
    /has "predicted", and part-1.csv does not/,
  ],
  ["another width", { "part-0.csv": TABLE, "part-1.csv": "1,2,3\n" }, /part-1.csv has 3 columns/],
  ["other keys", { "a=1/part-0.csv": TABLE, "b=1/part-0.csv": TABLE }, /not partitioned alike/],
  [
    "a damaged page in one part",
    { "part-0.parquet": parquet("boston-none"), "part-1.parquet": parquet("boston-polars").fill(0, 100, 900) },
    /^part-1.parquet: .*damaged/,
  ],
  ["a part cut short", { "part-0.parquet": parquet("boston-none").subarray(0, 500) }, /^part-0.parquet: .*cut short/],
])("a folder with %s is refused", async (_, files, message) => {
  await expect(evaluate(files)).rejects.toThrow(message);
});

test("a fault that only reading finds names its part", async () => {
  const rows = "1.5,2.5\n".repeat(20_000);
  const files = { "part-0.csv": TABLE, "part-1.csv": `${TABLE}${rows}predicted,actual\n${rows}`, "part-2.csv": TABLE };
  await expect(evaluate(files)).rejects.toThrow(/^part-1.csv: The header on line 20004/);
});

test("too many parts are refused", async () => {
  const files = Object.fromEntries(Array.from({ length: MAX_PARTS + 1 }, (_, at) => [`part-${at}.csv`, "1"]));
  await expect(evaluate(files)).rejects.toThrow(/more than 5,000 part files/);
}, 60_000);

test("the listing changes when a part does", async () => {
  const folder = folderWith({ "k=1/part-0.csv": TABLE });
  const before = await listParts(folder);
  writeFileSync(join(folder, "k=1/part-0.csv"), `${TABLE}4,4\n`);
  expect((await listParts(folder)).parts[0].version).not.toBe(before.parts[0].version);
});

const tables = (...names) => Object.fromEntries(names.map((name) => [name, TABLE]));
const shards = (start, total, ...numbers) => tables(...numbers.map((at) => `${start}-0${at}-of-0${total}.csv`));
const dask = (...numbers) => ({
  _metadata: parquet("two-parts"),
  ...Object.fromEntries(numbers.map((at) => [`part.${at}.parquet`, parquet("boston-snappy")])),
});

test.each([
  ["shards from 0", shards("p", 5, 0, 1, 3), /has 5 parts.*lacks "p-02-of-05" and "p-04-of-05"\./],
  ["shards from 1", shards("p", 3, 2, 3), /lacks "p-01-of-03"\./],
  ["shards with neither end", shards("p", 3, 1, 2), /lacks either "p-00-of-03" or "p-03-of-03"\./],
  ["one of two sets", { ...shards("k=1/p", 2, 0, 1), ...shards("k=2/p", 2, 0) }, /lacks "k=2\/p-01-of-02"\./],
  ["a vast total", tables("p-0-of-9000000000.csv"), /"p-3-of-9000000000" and 8,999,999,996 more/],
  ["two writes", { ...shards("p", 2, 0, 1), ...shards("p", 1, 0) }, /two writes/],
  ["a job that failed", tables("part-0.csv", "_temporary/0/part-1.csv"), /"_temporary" and no "_SUCCESS"/],
  ["a download", tables("part-0.csv", "part-1.csv.crdownload"), /not fully written.*part-1.csv.crdownload/],
  ["a part in bzip2", tables("part-0.csv", "part-1.csv.bz2"), /Unpack "part-1.csv.bz2"/],
  ["an unpacked copy", tables("export-0.csv", "export-0.csv.gz"), /same part twice/],
  ["a second download", tables("part-0.csv", "part-0 (1).csv"), /same part twice/],
  ["Parquet of no bytes", { "part-0.parquet": parquet("boston-none"), "part-1.parquet": "" }, /has no bytes/],
  ["a part that Dask lists", dask(0), /lacks "part.1.parquet"/],
  ["a part that Dask does not list", dask(0, 1, 2), /does not include "part.2.parquet"/],
  ["an open Databricks job", tables("part-0-tid-7-a.csv", "_started_7"), /no "_committed_7"/],
  [
    "a part that Databricks removed",
    { ...tables("part-0.csv", "part-1.csv"), _committed_7: '{"added":["part-1.csv"],"removed":["part-0.csv"]}' },
    /does not include "part-0.csv"/,
  ],
])("a folder that is not whole is refused: %s", async (_, files, message) => {
  await expect(read(files)).rejects.toThrow(message);
});

test.each([
  ["shards from 0", shards("p", 2, 0, 1), 4],
  ["shards from 1", shards("p", 2, 1, 2), 4],
  ["two sets", { ...shards("2023", 2, 0, 1), ...shards("2024", 1, 0) }, 6],
  ["empty shards", { ...shards("p", 3, 0), "p-01-of-03.csv": "", "p-02-of-03.csv": "actual,predicted\n" }, 2],
  ["an empty shard in a partition", { ...shards("k=1/p", 2, 0), "k=1/p-01-of-02.csv": "" }, 2],
  ["gaps in plain numbers", tables("part-0.csv", "part-7.csv", "part-7.csv.bz2"), 4],
  ["Dask's parts, and an empty one", { ...dask(0, 1), "part.2.parquet": parquet("no-rows") }, 198],
])("a whole folder is read: %s", async (_, files, rows) => {
  expect((await read(files)).rows).toHaveLength(rows);
});
