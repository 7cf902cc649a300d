import { describe, expect, test } from "vitest";
import { ROLE_NAMES } from "../../src/core/choices/roles";
import { Dependence } from "../../src/core/data/dependence";
import { signFlipTest } from "../../src/core/statistics/sign-flips";
import { testMean } from "../../src/core/statistics/tests";
import { expectClose } from "../support/close";
import { evaluate } from "../support/evaluate";
import { seeded, times } from "../support/random";
import { table } from "../support/table";

const day = (number) => new Date(Date.UTC(2021, 0, 4 + number)).toISOString().slice(0, 10);
const actualAt = (number) => Math.round(5000 + 1000 * Math.sin(number * 12.9898)) / 100;

/** `cellsAt` gives a row's other cells, and as `of` the number of its case. */
function tableOf(cellsAt, rows = 240) {
  const random = seeded(1);
  return table(
    times(rows, (at) => {
      const { of = at, ...cells } = cellsAt(at, random);
      return { ...cells, actual: actualAt(of), predicted: actualAt(of) + random.normal() };
    }),
  );
}

const rolling = (at) => ({ made: Math.floor(at / 4), h: 1 + (at % 4), of: Math.floor(at / 4) + 1 + (at % 4) });
const forecasts = (cellsFor) => (at) => ({ ...cellsFor(rolling(at)), of: rolling(at).of });

test.each([
  [
    "two dates",
    forecasts(({ made, of }) => ({ forecast_date: day(made), target_date: day(of) })),
    { cutoff: "forecast_date", order: "target_date" },
  ],
  [
    "an issue time",
    forecasts(({ made, of }) => ({ forecast_date: day(of), issue_time: day(made) })),
    { cutoff: "issue_time", order: "forecast_date" },
  ],
  ["numbered times", forecasts(({ made, of }) => ({ ds: of, cutoff: made })), { cutoff: "cutoff", order: "ds" }],
  ["a bare h", forecasts(({ h, of }) => ({ date: day(of), h })), { horizon: "h", order: "date" }],
  ["overlapping folds", forecasts(({ made, of }) => ({ date: day(of), fold: made })), { fold: "fold", order: "date" }],
  [
    "an origin and a horizon",
    forecasts(({ made, h }) => ({ origin: day(made), horizon: h })),
    { cutoff: "origin", horizon: "horizon" },
  ],
  [
    "orders and their shipping",
    (at, r) => ({ order_date: day(at), ship_date: day(at + r.pick([1, 2, 9])) }),
    { order: "order_date" },
  ],
  [
    "loans and their issue",
    (at, r) => ({ date: day(at), issue_date: day(at - Math.ceil(r.uniform(1, 400))) }),
    { order: "date" },
  ],
  [
    "bookings' lead times",
    (at, r) => ({ date: day(at), lead_time: Math.floor(r.uniform(0, 9) ** 2) }),
    { order: "date" },
  ],
  ["a soil's horizon", (_, r) => ({ horizon: r.pick(["A", "B", "C"]) }), {}],
  [
    "stores and items",
    (at) => ({ date: day(Math.floor(at / 12)), weekday: Math.floor(at / 12) % 7, store: at % 3, item: at % 4 }),
    { order: "date", series: "store,item" },
  ],
  [
    "an item's id in several stores",
    (at) => ({ date: day(Math.floor(at / 12)), item_id: `i${at % 4}`, store_id: `s${at % 3}` }),
    { order: "date", series: "item_id,store_id" },
  ],
  ["a date and an hour", (at) => ({ date: day(Math.floor(at / 24)), hour: 1 + (at % 24) }), { order: "date,hour" }],
  [
    "a year and a month's name",
    (at) => ({ Year: 1990 + Math.floor(at / 12), Month: new Date(2000, at).toLocaleString("en", { month: "long" }) }),
    { order: "Year,Month" },
  ],
  ["a house's year of building", (_, r) => ({ year_built: r.pick([1950, 1980, 2001]), month: r.pick([1, 5, 9]) }), {}],
  ["patients", (at) => ({ patient_id: at % 40, region: "nsew"[at % 4] }), { group: "patient_id" }],
  ["patients within sites", (at) => ({ patient_id: at % 80, site: `s${at % 10}` }), { group: "site" }],
  ["patients seen once", (at) => ({ patient_id: 1000 + at }), {}],
  ["regions", (at) => ({ region: `r${at % 12}`, region_id: at % 12, age_group: at % 6 }), {}],
  ["two sites", (at) => ({ site: "ab"[at % 2] }), {}],
  [
    "patients in a long table",
    (at) => ({ model: ["ridge", "lasso"][at % 2], patient_id: at >> 1, of: at >> 1 }),
    { modelColumn: "model" },
  ],
  [
    "caret's resamples",
    (at) => ({ rowIndex: at % 80, Resample: `Fold${1 + (at % 5)}.Rep${1 + Math.floor(at / 80)}`, of: at % 80 }),
    { group: "rowIndex", fold: "Resample" },
  ],
  [
    "tidymodels' repeats",
    (at) => ({ id: `Repeat${1 + Math.floor(at / 80)}`, id2: `Fold0${1 + (at % 5)}`, ".row": at % 80, of: at % 80 }),
    { group: ".row", fold: "id2" },
  ],
  ["a protein's fold", (_, r) => ({ fold: r.pick(["barrel", "globin", "sandwich"]) }), {}],
])("the roles of %s", async (_, cellsAt, roles) => {
  const { columns } = await evaluate(tableOf(cellsAt));
  expect(Object.fromEntries(ROLE_NAMES.map((role) => [role, columns[role]]))).toEqual(roles);
});

test.each([
  ["by series", "item_id", (at) => [Math.floor(at / 20_000), Math.floor(at / 2000) % 10, at % 2000]],
  ["by series, with thousands", "item", (at) => [Math.floor(at / 40_000), Math.floor(at / 20) % 2000, at % 20]],
  ["by time, with thousands", "item", (at) => [Math.floor(at / 1000) % 5, at % 1000, Math.floor(at / 5000)]],
])("series of two columns are found in a large table that is sorted %s", async (_, name, cellsAt) => {
  const cells = (at) => {
    const [store, item, time] = cellsAt(at);
    return { store: `s${store}`, [name]: `i${item}`, date: day(time) };
  };
  expect((await evaluate(tableOf(cells, 120_000))).columns.series).toBe(`store,${name}`);
});

describe("the report says how it read", () => {
  const structureOf = async (cellsAt, options) => (await evaluate(tableOf(cellsAt), options)).columns.structure;

  test("nothing of a plain table, or of a guess that is turned off", async () => {
    expect(await structureOf(() => ({}))).toBeUndefined();
    expect(await structureOf((at) => ({ patient_id: at % 40 }), { group: null })).toBeUndefined();
  });

  test("groups", async () => {
    expect(await structureOf((at) => ({ patient_id: at % 40, fold: at % 3 }))).toBe(
      'Read as rows grouped by "patient_id"; 3 folds ("fold"). Intervals and tests count 40 patients, not 240 rows.',
    );
  });

  test("repeats that have no id", async () => {
    expect(await structureOf((at) => ({ repeat: Math.floor(at / 60), of: at % 60 }))).toMatch(
      /60 cases, each predicted 4 times/,
    );
  });

  test("forecasts", async () => {
    expect(await structureOf(forecasts(({ made, of }) => ({ ds: day(of), cutoff: day(made) })))).toMatch(
      /^Read as one series in order of "ds", forecast 1 to 4 days ahead of "cutoff"\. .* stretches of time, not 240 rows\.$/,
    );
  });
});

test("a baseline never trains on the group that it predicts", async () => {
  // Each case comes four times, and its features are noise that only memory could use.
  const random = seeded(2);
  const cases = times(30, (id) => ({
    patient_id: id,
    ...Object.fromEntries(times(20, (at) => [`x${at}`, random.normal()])),
    actual: random.normal(),
  }));
  const rows = times(4, () => cases.map((row) => ({ ...row, predicted: row.actual + random.normal() }))).flat();
  expect((await evaluate(table(rows), { baseline: true })).models[1].metrics.r2.value).toBeLessThan(0);
});

test("a clustered mean has statsmodels' standard error and p", () => {
  const group = Float64Array.from(times(60, (at) => at % 6));
  const values = group.map((code, at) => Math.sin(1.7 * at) + 0.4 * (code - 2));
  const { standardError, p } = testMean(values, Dependence.of({ actual: values, predicted: values, group }));
  expectClose(standardError, 0.31280851, 1e-7);
  expectClose(p, 0.5540131, 1e-7);
});

test("the sign-flip test has SciPy's p, and is not weakened by one large win", () => {
  expect(signFlipTest([0.3, 1.1, 0.2, -0.4, 2.5, 0.9, 0.05, 0.6]).p).toBe(0.0546875);
  const { p, interval } = signFlipTest([...times(13, () => 1), 1000]);
  expect([p, interval[0]]).toEqual([2 / 2 ** 14, 1]);
});
