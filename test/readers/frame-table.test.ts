import { expect, test } from "vitest";
import { FrameTable } from "../../src/readers/tables/frame-table";
import { INFINITE, MISSING, UNREADABLE } from "../../src/readers/cells/numbers";
import { profileColumns } from "../../src/readers/cells/profile";

const NUMBER = { kind: "number", decimal: "." } as const;
const LABEL = { kind: "label" } as const;
const tableOf = (cells, rest = {}) => new FrameTable({ columns: [{ name: "a", cells }], notes: [], ...rest });
const read = async (cells, format) => (await tableOf(cells).read([{ index: 0, format }], () => {})).columns[0];

test("numbers keep every bit, and either infinity is infinite", async () => {
  const { values } = await read(Float64Array.of(0.1 + 0.2, NaN, -Infinity), NUMBER);
  expect([...values]).toEqual([0.30000000000000004, MISSING, INFINITE]);
});

test("text is read as numbers, and numbers as labels", async () => {
  expect([...(await read(["1.5", "", "x"], NUMBER)).values]).toEqual([1.5, MISSING, UNREADABLE]);
  expect(await read(Float64Array.of(7, NaN, 2, 7), LABEL)).toEqual({
    values: Float64Array.of(0, MISSING, 1, 0),
    levels: ["7", "2"],
  });
});

test("a row is known by its label, and the notes come with a read", async () => {
  const table = tableOf(["x", "y"], { labels: Float64Array.of(30, 12), notes: ["A note."] });
  expect(table.locate(1)).toEqual({ row: 2, label: "12" });
  expect(await table.cells([1, 0])).toEqual([["y"], ["x"]]);
  expect((await table.read([], () => {})).notes).toEqual(["A note."]);
});

test.each([1, 100, 2048, 2049, 1_000_000])("the preview of %i rows runs from the first to the last", (length) => {
  const rows = tableOf(Float64Array.from({ length }, (_, row) => row)).preview.map(Number);
  expect([rows[0], rows.at(-1), new Set(rows).size]).toEqual([0, length - 1, Math.min(length, 2048)]);
});

test("1.234 beside whole numbers is not taken for 1,234", () => {
  expect([...profileColumns(tableOf(Float64Array.of(1.234, 987, 654)))[0].values]).toEqual([1.234, 987, 654]);
});

test("a frame with no rows is refused", () => {
  expect(() => tableOf([])).toThrow(/empty/);
});
