import { expect, test } from "vitest";
import { openInput } from "../../src/engine/columns/opened";
import { keysOf } from "../../src/engine/join/key-columns";
import { onSharedCases } from "../../src/engine/score/shared-rows";
import { MAX_DISTINCT_LABELS } from "../../src/readers/limits";
import { Pool } from "../../src/threads/pool";
import { joined, joinedInput, maes } from "../support/joined";
import { times } from "../support/random";

const ROWS = 40;
const shuffled = (at) => (at * 7 + 3) % ROWS;

/** The truth is shuffled, and the right match errs by 1. `keyOf` gets a row's case, its position and its file. */
function files(header, keyOf, rows = ROWS) {
  const text = (name, caseAt, error, file) =>
    [`${header},${name}`, ...times(rows, (at) => `${keyOf(caseAt(at), at, file)},${10 * caseAt(at) + error}`)].join(
      "\n",
    );
  return { a: text("predicted", Number, 1, 0), truth: text("price", (at) => (at * 7 + 3) % rows, 0, 1) };
}

const day = (id) => new Date(Date.UTC(2024, 0, 1 + id)).toISOString().slice(0, 10);

test.each([
  ...["index", "Unnamed: 0", "row", "level_0", "", "row_id"].map((name) => [`${name},Id`, (id) => id + 1, "Id"]),
  ["id,name", (id) => `k${id}`, "name"],
  ["id,date", day, "date"],
])("of %s, the counter is not the key", async (header, idOf, key) => {
  const report = await joined(files(header, (id, at) => `${at},${idOf(id)}`));
  expect([maes(report), report.columns.matching.key]).toEqual([{ predicted: 1 }, key]);
});

test("a lone Id is a key even when it counts the rows, and a lone row number is not", async () => {
  const counted = (name) => ({ a: `${name},predicted\n1,11\n2,21\n3,31\n`, truth: `${name},y\n1,10\n2,20\n3,30\n` });
  expect(maes(await joined(counted("Id")))).toEqual({ predicted: 1 });
  await expect(joined(counted("index"))).rejects.toThrow(/"index" may only number the rows/);
  expect(maes(await joined(counted("index"), { key: "index" }))).toEqual({ predicted: 1 });
});

test("an index that was kept through a split is a key, and a fresh one is not", async () => {
  const a = "index,predicted\n3,31\n0,1\n";
  expect(maes(await joined({ a, truth: "index,y\n0,0\n1,10\n2,20\n3,30\n" }))).toEqual({ predicted: 1 });
  await expect(joined({ a, truth: "index,y\n0,30\n1,0\n" })).rejects.toThrow(/may only number the rows/);
});

test.each([
  ["two real ids", "Id,name", (id, at) => `${100 + at},k${id}`],
  ["a counter and a name that repeats", "id,name", (id, at) => `${at},k${id || 1}`],
  ["a counter and a number with no telling name", "id,parcel", (id, at) => `${at},${5000 + shuffled(id)}`],
])("%s that pair the rows differently give a question", async (_, header, keyOf) => {
  await expect(joined(files(header, keyOf), { actual: "price" })).rejects.toMatchObject({
    message: expect.stringMatching(/pair the rows .* differently/),
    question: { kind: "key" },
  });
});

test("two rows swapped where no preview looks are matched by name", async () => {
  const caseAt = (at) => ({ 300: 301, 301: 300 })[at] ?? at;
  const report = await joined({
    a: `id,name,predicted\n${times(20_000, (at) => `${at},k${at},${at + 2}`).join("\n")}`,
    truth: `id,name,y\n${times(20_000, (at) => `${at},k${caseAt(at)},${caseAt(at)}`).join("\n")}`,
  });
  expect(report.models[0].metrics.max_error.value).toBe(2);
});

const hour = (id, shift = 0) => new Date(Date.UTC(2024, 0, 12, id + shift)).toISOString().slice(0, 19);
const dayFirst = (iso) => iso.replace(/^(\d+)-(\d+)-(\d+)T?/, "$3/$2/$1 ").trim();

test.each([
  ["a space", (id) => hour(id).replace("T", " ")],
  ["Z", (id) => `${hour(id)}.000Z`],
  ["an offset", (id) => `${hour(id, 2)}+02:00`],
  ["the day first", (id) => dayFirst(hour(id)).slice(0, -3)],
])("times written with %s match by the moment, alone and beside a series", async (_, spell) => {
  const timeOf = (id, file) => (file ? spell(id) : hour(id));
  const alone = await joined(files("time", (id, _at, file) => timeOf(id, file)));
  const paired = await joined(files("store,time", (id, _at, file) => `s${id % 2},${timeOf(id >> 1, file)}`));
  for (const { models } of [alone, paired])
    expect(models).toMatchObject([{ rows: ROWS, metrics: { mae: { value: 1 } } }]);
});

test("the other file settles whether the day is first, or else the user is told", async () => {
  const a = "date,predicted\n01/02/2024,11\n01/03/2024,21\n01/04/2024,31\n";
  const monthly = "date,y\n2024-02-01,10\n2024-03-01,20\n2024-04-01,30\n";
  expect(maes(await joined({ a, truth: monthly }))).toEqual({ predicted: 1 });
  const both = `${monthly}2024-01-02,5\n2024-01-03,6\n2024-01-04,7\n`;
  await expect(joined({ a, truth: both })).rejects.toThrow(/day first or month first/);
});

test("local times are not matched to other hours of a file with a zone", async () => {
  const local = files("time", (id, _at, file) => (file ? `${hour(id)}+01:00` : hour(id)));
  await expect(joined(local)).rejects.toThrow(/a zone in truth.csv and none in a/);
});

test.each([
  ["leading zeros", (id) => "0".repeat(id % 3) + Math.floor(id / 3)],
  ["digits past a double's", (id) => String(2n ** 60n + BigInt(id))],
  ["the look of one date", (id) => `${id % 2 ? "0" : ""}1-2-${10 + (id >> 1)}`],
])("ids that differ only in %s stay apart", async (_, idOf) => {
  const { models } = await joined(files("id", idOf));
  expect(models).toMatchObject([{ rows: ROWS, metrics: { max_error: { value: 1 } } }]);
});

test("7 and 007 stay apart within a key of two columns", async () => {
  const both = { a: "shop,week,predicted\n7,1,11\n007,2,21\n7,3,31\n", truth: "shop,week,y\n7,1,10\n7,2,99\n7,3,30\n" };
  expect((await joined(both, { key: "shop,week" })).models).toMatchObject([
    { rows: 2, metrics: { mae: { value: 1 } } },
  ]);
});

test("too many text keys are refused before one is read", async () => {
  const both = joinedInput(files("id", (id) => `k${id}`));
  const [file] = (await openInput(both, {}, new Pool())).otherCases;
  file.store.contents.rows = MAX_DISTINCT_LABELS + 1;
  await expect(keysOf([file, file], "id", "asText")).rejects.toThrow(/more than 16,000,000 keys of text/);
});

test("too many cases to match in a long table are refused", () => {
  const models = [1, 2].map((extra) => ({ actual: new Float64Array(MAX_DISTINCT_LABELS + extra) }));
  expect(() => onSharedCases(models, [])).toThrow(/more than 16,000,000 cases/);
});
