import { expect, test } from "vitest";
import { dateReader, dateStyleOf } from "../../src/readers/cells/dates";
import { csv, evaluate } from "../support/evaluate";
import { seeded, times } from "../support/random";

test.each([
  ["2021-03-14", "2021-03-14"],
  ["2021/3/14", "2021-03-14"],
  ["14/03/2021", "2021-03-14"],
  ["3/14/2021", "2021-03-14"],
  ["14.03.21", "2021-03-14"],
  ["14-Mar-21", "2021-03-14"],
  ["14 March 2021", "2021-03-14"],
  ["Sun, Mar 14th, 2021", "2021-03-14"],
  ["20210314", "2021-03-14"],
  ["2021年3月14日", "2021-03-14"],
  ["2021-03", "2021-03-01"],
  ["Mar 2021", "2021-03-01"],
  ["2021 Mar", "2021-03-01"],
  ["2021Q2", "2021-04-01"],
  ["2021-W10", "2021-03-08"],
  ["2021-03-14 02:30:00", "2021-03-14T02:30Z"],
  ["2021-03-14T02:30:15.5Z", "2021-03-14T02:30:15.5Z"],
  ["2021-03-14 02:30:00+05:30", "2021-03-13T21:00Z"],
  ["3/14/2021 2:30 PM", "2021-03-14T14:30Z"],
  ["3/14/2021 12:05 am", "2021-03-14T00:05Z"],
  ["2024-10-27 02:30:00 CEST", "2024-10-27T00:30Z"],
  ["2024-10-27 02:30:00 CET", "2024-10-27T01:30Z"],
  ["10/30/2024 1:30 AM EDT", "2024-10-30T05:30Z"],
  ["27/10/2024 01:30 (BST)", "2024-10-27T00:30Z"],
  ["2024-10-27 02:30 UTC", "2024-10-27T02:30Z"],
  ["2024-10-27 02:30 UTC+2", "2024-10-27T00:30Z"],
  ["2024-10-27 02:30 GMT-3:30", "2024-10-27T06:00Z"],
  ["2024-10-27 02:30:00,5 +0200 CEST", "2024-10-27T00:30:00.5Z"],
  ["2024-10-27T02:30+02:00[Europe/Paris]", "2024-10-27T00:30Z"],
  ["Sun Oct 27 2024 02:30:00 GMT+0200 (Central European Summer Time)", "2024-10-27T00:30Z"],
  ["Sun Oct 27 02:30:00 CEST 2024", "2024-10-27T00:30Z"],
  ["Sun Nov  3 01:30:00 AM PST 2024", "2024-11-03T09:30Z"],
  ["Sun Oct 27 02:30:00 -03 2024", "2024-10-27T05:30Z"],
  ["Sun Oct 27 02:30:00 2024 +0200", "2024-10-27T00:30Z"],
  ["Sun 27 Oct 2024 02:30:00 PM CET", "2024-10-27T13:30Z"],
  ["14.03.2021 02:00 - 14.03.2021 03:00", "2021-03-14T02:00Z"],
])("%s is %s", (cell, iso) => {
  expect(dateReader(dateStyleOf([cell]).pattern)(cell)).toBe(Date.parse(iso));
});

test.each(["A-12", "mp-2201", "north", "SM25", "1-2", "v1.2.3"])("%s is no date", (cell) => {
  expect(dateStyleOf([cell])).toBeUndefined();
});

const inZones = (...zones) => zones.map((zone) => `2024-11-03 01:30 ${zone}`);

test.each([
  ["CST", "CDT", "2024-11-03T07:30Z"],
  ["IST", "IDT", "2024-11-02T23:30Z"],
  ["IST", "IST", "2024-11-03T01:30Z"],
])("%s beside %s is %s", (zone, other, iso) => {
  const cells = inZones(zone, other);
  expect(dateReader(dateStyleOf(cells).pattern)(cells[0])).toBe(Date.parse(iso));
});

test.each([
  [["IST", "GMT"], "IST"],
  [["CLT", "CLST"], "CLST"],
  [["Europe/Paris", "Asia/Tokyo"], "Asia/Tokyo"],
  [["+02:00", "XYZ"], "XYZ"],
])("%j cannot be put in order, whichever of them the preview saw", (zones, named) => {
  const cells = inZones(...zones);
  for (const seen of [cells, cells.slice(0, 1)])
    expect(() => cells.map(dateReader(dateStyleOf(seen).pattern))).toThrow(`"${named}" does not tell its offset`);
});

test("shuffled rows are put in order across a clock change", async () => {
  const time = ["02:00 CET", "02:30 CEST", "03:00 CET", "02:00 CEST", "02:30 CET"].map((at) => `2024-10-27 ${at}`);
  const { models } = await evaluate(csv({ time, actual: [30, 20, 50, 10, 40], predicted: [31, 21, 51, 11, 41] }));
  // In order, each actual value is 10 above the last.
  expect(models[0].metrics.mase.value).toBeCloseTo(0.1, 12);
});

test("day and month are told apart by even steps, and else said to be in doubt", () => {
  expect(dateStyleOf(["01/11/2020", "01/12/2020", "01/01/2021"])).toEqual({ pattern: "d M yyyy", isAmbiguous: false });
  expect(dateStyleOf(["11/01/2020", "12/01/2020", "01/01/2021"])).toEqual({ pattern: "M d yyyy", isAmbiguous: false });
  expect(dateStyleOf(["05/01/2020", "02/07/2020", "09/03/2020", "01/02/2020", "07/08/2020"]).isAmbiguous).toBe(true);
});

test.each([
  [["Jan-65", "Jan-74"], 1965],
  [["Jan-25", "Jan-50"], 2025],
  [["Jan-95", "Jan-05"], 1995],
])("%j begin in %i", (cells, year) => {
  expect(dateReader(dateStyleOf(cells).pattern)(cells[0])).toBe(Date.UTC(year, 0, 1));
});

const random = seeded(1);
const actual = times(60, () => random.uniform(10, 90).toFixed(2));
const scored = { actual, predicted: actual.map((value) => (Number(value) + random.normal()).toFixed(3)) };
const day = (at) => `2020-01-${String(at + 1).padStart(2, "0")}`;
const each = (make) => times(60, make);

test.each([
  ["a rising step", { step: each((row) => row) }, { order: "step" }],
  ["a year that is a feature", { year: each(() => random.pick([1995, 2003, 2011, 2020])) }, {}],
  [
    "the end of training beside a finer date",
    { fit_until: each((row) => day(10 * Math.floor(row / 20))), week_start: each((row) => `${2000 + row}-01-01`) },
    { order: "week_start" },
  ],
  ["a date of birth", { birth_date: each((row) => day(row % 30)) }, {}],
  [
    "dates that repeat for each shop",
    {
      kind: each(() => random.pick(["x", "y"])),
      shop: each((row) => row % 3),
      when: each((row) => day(Math.floor(row / 3))),
    },
    { order: "when", series: "shop" },
  ],
  [
    "dates that repeat by chance",
    {
      region: each(() => random.pick(["north", "south", "east"])),
      sold: each(() => day(random.pick([1, 2, 3, 4, 5, 6]))),
    },
    { order: "sold" },
  ],
])("order and series, given %s", async (_, columns, { order, series }) => {
  const guessed = (await evaluate(csv({ ...columns, ...scored }))).columns;
  expect([guessed.order, guessed.series]).toEqual([order, series]);
});

test.each([
  [["predicted_lower", "predicted_upper"], undefined],
  [["lwr", "upr"], undefined],
  [["Lo 95", "Hi 95"], 0.95],
  [["li80", "ls80"], 0.8],
  [["q05", "q95"], 0.9],
  [["predicted_q0.1", "predicted_q0.9"], 0.8],
])("%j bound an interval of level %s", async ([lower, upper], level) => {
  const bounds = {
    [lower]: scored.predicted.map((value) => value - 9),
    [upper]: scored.predicted.map((value) => Number(value) + 9),
  };
  const [model] = (await evaluate(csv({ ...scored, ...bounds }))).models;
  expect(model.intervals).toMatchObject([{ lower, upper, level, metrics: { coverage: { value: 1 } } }]);
});

test.each([
  [["price_lower", "price_upper"], 1],
  [["price_min", "price_max"], 0],
  [["area_lower", "area_upper"], 0],
])("%j give a predicted price %s intervals", async ([lower, upper], count) => {
  const shifted = (by) => scored.predicted.map((value) => Number(value) + by);
  const columns = { price: actual, predicted_price: scored.predicted, [lower]: shifted(-9), [upper]: shifted(9) };
  const [model] = (await evaluate(csv(columns))).models;
  expect(model.intervals ?? []).toHaveLength(count);
});

test("a series' label that is typed another way once is the same series, and an id of another case is not", async () => {
  const ds = each((row) => day(row % 30));
  const typo = await evaluate(
    csv({ unique_id: each((row) => (row === 5 ? "Air." : row < 30 ? "air" : "sea")), ds, ...scored }),
  );
  expect(typo.models[0].series.groups.map(({ rows }) => rows)).toEqual([30, 30]);
  expect(typo.notes).toEqual(['In "unique_id", "Air." was read as "air".']);
  const ids = await evaluate(csv({ unique_id: each((row) => (row < 30 ? "a" : "A")), ds, ...scored }));
  expect(ids.models[0].series.groups).toHaveLength(2);
});

test("dates whose order depends on which is the day give no order, and say why", async () => {
  const text =
    "date,actual,predicted\n03/01/2024,1,2\n01/05/2024,4,3\n04/02/2024,2,2\n02/07/2024,5,6\n06/03/2024,3,3\n";
  const { columns, notes, models } = await evaluate(text);
  expect([columns.order, models[0].metrics.mda.note]).toEqual([undefined, "uses file order"]);
  expect(notes).toEqual([expect.stringMatching(/day first or month first/)]);
  await expect(evaluate(text, { order: "date" })).rejects.toThrow(/day first or month first/);
});
