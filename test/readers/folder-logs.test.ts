import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listParts } from "../../src/readers/folder/listing";
import { openTable } from "../../src/readers/open";
import { folderWith } from "../support/cli";
import { FIXTURES } from "../support/evaluate";

const DELTA = join(FIXTURES, "parquet/delta");
const VERSIONS = JSON.parse(readFileSync(join(DELTA, "versions.json"), "utf8"));
const TABLE = "actual,predicted\n1,2\n3,5\n";
const logFile = (root, version, ending = "json") =>
  join(root, "_delta_log", `${String(version).padStart(20, "0")}.${ending}`);

async function rowsOf(path) {
  const table = await openTable({ kind: "file", path });
  const { rows } = await table.read([], () => {});
  const cells = await table.cells([...Array(rows).keys()]);
  return cells.map((row) => Object.fromEntries(table.names.map((name, at) => [name, row[at]])));
}

async function expectRows(path, rows) {
  const asText = (row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, String(value ?? "")]));
  expect((await rowsOf(path)).sort((a, b) => a.id - b.id)).toEqual(rows.map(asText));
}

/** A copy with every data file, and with the log's files for the versions that are kept. */
function delta(name, keeps: (version: number, file: string) => boolean = () => true) {
  const root = folderWith();
  cpSync(join(DELTA, name), root, { recursive: true });
  for (const file of readdirSync(join(root, "_delta_log")))
    if (!keeps(parseInt(file), file)) rmSync(join(root, "_delta_log", file));
  return root;
}

describe.each(["plain", "partitioned"])("a %s Delta table", (name) => {
  test.each(["write", "overwrite", "append", "delete", "optimize", "new column"].map((step, at) => [step, at]))(
    "has deltalake's rows after its %s",
    (_, last) =>
      expectRows(
        delta(name, (version) => version <= last),
        VERSIONS[name][last],
      ),
  );
  test.each([
    ["its commits alone", (_, file) => file.endsWith(".json")],
    ["its checkpoint, once older commits are cleared", (version, file) => version > 3 || file.includes("checkpoint")],
  ])("is read from %s", (_, keeps) => expectRows(delta(name, keeps), VERSIONS[name][5]));
});

test("a Delta partition has only its current rows", async () => {
  const rows = VERSIONS.partitioned[5].filter(({ region }) => region === "north");
  await expectRows(join(DELTA, "partitioned/region=north"), rows);
});

test("appended rows come after the older ones", async () => {
  const rows = await rowsOf(delta("plain", (version) => version <= 2));
  expect(rows.map(({ id }) => id).join()).toBe("10,11,12,13,20,21");
});

test("a checkpoint with a piece missing is passed over", async () => {
  const root = delta("plain");
  writeFileSync(logFile(root, 5, "checkpoint.0000000001.0000000002.parquet"), "PAR1");
  await expectRows(root, VERSIONS.plain[5]);
});

test("a new commit changes the listing", async () => {
  const root = delta("partitioned", (version) => version <= 4);
  const look = async () => JSON.stringify(await listParts(join(root, "region=north")));
  const before = await look();
  expect(await look()).toBe(before);
  cpSync(logFile(join(DELTA, "partitioned"), 5), logFile(root, 6));
  expect(await look()).not.toBe(before);
});

test.each([
  ["deletion vectors", { add: { path: "a.parquet", deletionVector: { storageType: "u", cardinality: 1 } } }],
  ["column mapping", { metaData: { configuration: { "delta.columnMapping.mode": "name" } } }],
  ['the reader feature "v2Checkpoint"', { protocol: { minReaderVersion: 3, readerFeatures: ["v2Checkpoint"] } }],
  ["reader version 4", { protocol: { minReaderVersion: 4 } }],
  ["absolute paths", { add: { path: "file:///elsewhere/a.parquet" } }],
  ["absolute paths", { add: { path: "%2E%2E/a.parquet" } }],
])("a Delta table with %s is refused, with a line that exports it", async (cause, action) => {
  const root = delta("plain");
  writeFileSync(logFile(root, 6), JSON.stringify(action));
  await expect(rowsOf(root)).rejects.toThrow(new RegExp(`Delta table uses ${cause}.*spark.read.format\\("delta"\\)`));
});

test.each([
  ["a gap in its log", (root) => rmSync(logFile(root, 4)), /gap in its log, which lacks 0+4.json/],
  ["half a commit", (root) => appendFileSync(logFile(root, 5), '\n{"add":{"pa'), /damaged.*0+5.json/],
  ["a bad checkpoint", (root) => writeFileSync(logFile(root, 3, "checkpoint.parquet"), "PAR1"), /damaged.*checkpoint/],
  ["a lost part", (root) => renameSync(join(root, "region=north"), join(root, "old")), /lacks "region=north\/part-/],
])("a Delta table with %s is refused", async (_, spoil, message) => {
  const root = delta("partitioned");
  spoil(root);
  await expect(rowsOf(root)).rejects.toThrow(message);
});

const ICEBERG = { "metadata/v1.metadata.json": "{}", "data/k=1/00000-0.csv": TABLE };
const HUDI = { ".hoodie/hoodie.properties": "", "2024/01/part-0.csv": TABLE };
test.each([
  ["", ICEBERG, /Iceberg/],
  ["data", ICEBERG, /Iceberg/],
  ["data/k=1", ICEBERG, /Iceberg/],
  ["", HUDI, /Hudi/],
  ["2024/01", HUDI, /Hudi/],
  ["", { ".hoodie_partition_metadata": "", "part-0.csv": TABLE }, /Hudi/],
  ["_change_data", { "_delta_log/x": "", "_change_data/part-0.csv": TABLE }, /inside a Delta table/],
  ["", { "k=1/_delta_log/x": "", "k=1/part-0.csv": TABLE }, /a log of its own/],
])("the folder '%s' of a table with a log is refused (%#)", async (path, files, message) => {
  await expect(rowsOf(join(folderWith(files), path))).rejects.toThrow(message);
});

test("a folder that only lies beside a log or metadata is read", async () => {
  const root = folderWith({ "_delta_log/x": "", "metadata/run.metadata.json": "{}", "data/part-0.csv": TABLE });
  expect(await rowsOf(join(root, "data"))).toHaveLength(2);
});

test("of a Spark stream, only the committed files are read", async () => {
  const batch = (...parts) =>
    [
      "v1",
      ...parts.map((part) => JSON.stringify({ path: `file:///old/k=a%20b/part-${part}.csv`, action: "add" })),
    ].join("\n");
  const root = folderWith({
    ...Object.fromEntries([0, 1, 2, 3].map((part) => [`k=a b/part-${part}.csv`, `id,y\n${part},1\n`])),
    "_spark_metadata/9.compact": batch(3, 0),
    "_spark_metadata/10": batch(2),
  });
  for (const path of [root, join(root, "k=a b")])
    expect((await rowsOf(path)).map(({ id, k }) => id + k)).toEqual(["3a b", "0a b", "2a b"]);
  writeFileSync(join(root, "_spark_metadata/12"), batch(1));
  await expect(rowsOf(root)).rejects.toThrow(/lacks batch 11/);
});
