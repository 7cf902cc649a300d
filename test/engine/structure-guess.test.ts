import { describe, expect, test } from "vitest";
import { ROLE_NAMES } from "../../src/core/choices/roles";
import { expectClose } from "../support/close";
import { evaluate } from "../support/evaluate";
import { seeded, times } from "../support/random";
import { table } from "../support/table";

const day = (number) => new Date(Date.UTC(2021, 0, 4 + number)).toISOString().slice(0, 10);
const month = (number, date = 1) => new Date(Date.UTC(2015, number, date)).toISOString().slice(0, 10);
const minute = (number) => new Date(Date.UTC(2021, 0, 4, 0, number)).toISOString().slice(0, 16);
const rolesOf = ({ columns }) => Object.fromEntries(ROLE_NAMES.map((role) => [role, columns[role]]));
const horizonsOf = ({ models }) => models[0].horizons.map(({ horizon, rows }) => [horizon, rows]);

/** Each series rises by 2 a step and is missed by 1, so MASE is 1/2 only when the series and the order are right. */
const line = (time, series = 0) => {
  const actual = 1000 * (series + 1) + 2 * time;
  return { actual, predicted: actual + (time % 2 ? 1 : -1) };
};
/** A row for each combination of the lists' items. The last list runs fastest. */
const grid = (lists, rowOf) =>
  table(
    lists
      .reduce((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]])
      .map((row) => rowOf(...row)),
  );
const upTo = (count) => times(count, Number);
const COUNTRIES = ["DE", "FR", "JP", "US"];

describe("series are found", () => {
  const panel = (time, at) => ({ country: COUNTRIES[at], year: 1960 + time, ...line(time, at) });
  test.each([
    [
      "with a word among numbered ids",
      grid([upTo(3), upTo(40)], (at, time) => ({ date: day(time), unique_id: [1, 2, "total"][at], ...line(time, at) })),
      { order: "date", series: "unique_id" },
    ],
    [
      "with a word among padded codes",
      grid([upTo(3), upTo(40)], (at, time) => ({
        date: day(time),
        location: ["01", "02", "US"][at],
        ...line(time, at),
      })),
      { order: "date", series: "location" },
    ],
    ["in a panel sorted by year", grid([upTo(30), upTo(4)], panel), { order: "year", series: "country" }],
    [
      "in a panel with the latest year first",
      grid([upTo(4), upTo(30).reverse()], (at, time) => panel(time, at)),
      { order: "year", series: "country" },
    ],
    [
      "in annual forecasts",
      grid([upTo(4), upTo(20), [1, 2, 3]], (at, made, h) => ({ origin: 1960 + made, ...panel(made + h, at) })),
      { order: "year", series: "country", cutoff: "origin" },
    ],
    [
      "in months written as numbers",
      grid([upTo(30), [1, 2, 3]], (made, h) => {
        const [period, cutoff] = [made + h, made].map((at) => month(at).slice(0, 7).replace("-", ""));
        return { period, cutoff, ...line(made + h) };
      }),
      { order: "period", cutoff: "cutoff" },
    ],
    [
      "across the years of a year and a week",
      grid([upTo(3), upTo(52)], (year, week) => ({ year: 2021 + year, week: 1 + week, ...line(52 * year + week) })),
      { order: "year,week" },
    ],
    [
      "across the days of a date's parts and an hour",
      grid([upTo(9), upTo(24)], (at, hour) => ({ year: 2021, month: 3, day: 1 + at, hour, ...line(24 * at + hour) })),
      { order: "year,month,day,hour" },
    ],
  ])("%s", async (_, content, roles) => {
    const report = await evaluate(content);
    expect(rolesOf(report)).toEqual(roles);
    expectClose(report.models[0].metrics.mase.value, 0.5, 1e-9);
  });

  test("in a large panel sorted by year", async () => {
    const content = grid([upTo(20), upTo(1500)], (time, at) => ({
      city: `c${at}`,
      year: 2000 + time,
      ...line(time, at),
    }));
    expect(rolesOf(await evaluate(content))).toEqual({ order: "year", series: "city" });
  });
});

describe("a cutoff is found", () => {
  test.each([
    [15, [1, 2, 3]],
    [1, [0, 1, 2, 3]],
  ])("on day %i of each month", async (date, horizons) => {
    const content = grid([upTo(30), horizons], (made, h) => ({
      ds: month(made + h),
      forecast_date: month(made, date),
      ...line(made + h),
    }));
    expect(horizonsOf(await evaluate(content))).toEqual(horizons.map((_, at) => [at + 1, 30]));
  });

  test("when most rows were fitted", async () => {
    const content = grid([upTo(50)], (time) => ({ ds: day(time), cutoff: day(47), ...line(time) }));
    expect(horizonsOf(await evaluate(content))).toEqual([
      [1, 1],
      [2, 1],
    ]);
  });
});

describe("a forecast hub's table", () => {
  const hub = (horizons, cellsFor) =>
    grid([["A", "B"], upTo(3), upTo(20), horizons], (model, at, made, h) => ({
      model,
      location: COUNTRIES[at],
      reference_date: day(7 * made),
      ...cellsFor(h),
      target_end_date: day(7 * (made + h)),
      ...line(made + h, at),
    }));
  const roles = { modelColumn: "model", series: "location", cutoff: "reference_date", order: "target_end_date" };

  test("has no model for each label of a lead", async () => {
    const report = await evaluate(hub([1, 2, 3, 4], (h) => ({ target: `${h} wk ahead inc death` })));
    expect(rolesOf(report)).toEqual(roles);
    expect(report.models.map(({ name }) => name).sort()).toEqual(["A", "B"]);
    expect(horizonsOf(report)).toEqual([1, 2, 3, 4].map((h) => [h, 3 * 20]));
  });

  test("may have horizons below 0", async () => {
    const report = await evaluate(hub([-1, 0, 1, 2], (horizon) => ({ horizon })));
    expect(rolesOf(report)).toEqual({ ...roles, horizon: "horizon" });
    expect(horizonsOf(report)).toEqual([1, 2, 3, 4].map((h) => [h, 3 * 20]));
  });
});

describe("an ordinary table has no roles of forecasts", () => {
  const loans = (days) => (draw) => {
    const issued = draw(days);
    return { issue_date: day(issued), due_date: day(issued + 30) };
  };
  test.each([
    ["cars' years", (draw) => ({ year: 2005 + draw(15), make: "abcdefg"[draw(7)] }), {}],
    ["cars' years and months", (draw) => ({ year: 2005 + draw(15), month: 1 + draw(12), make: "abc"[draw(3)] }), {}],
    ["cars' years and origins", (draw, at) => ({ year: 70 + Math.floor(at / 50), origin: 1 + draw(3) }), {}],
    [
      "patients' few visits",
      (_, at) => ({ patient_id: at >> 2, week: (at % 4) + ((at >> 2) % 3) }),
      { group: "patient_id" },
    ],
    [
      "independent orders",
      (draw) => ({ order_date: day(draw(365)), region: "NSEW"[draw(4)], product: `p${draw(40)}` }),
      { order: "order_date" },
    ],
    ["coded categories", (draw) => ({ education_id: draw(5), tariff_id: draw(8) }), {}],
    [
      "flights",
      (draw, at) => ({ origin_time: minute(70 * at), arrival_time: minute(70 * at + 30 + draw(600)) }),
      { order: "arrival_time" },
    ],
    ["a soil's numbered horizon", (draw) => ({ horizon: 1 + draw(4) }), {}],
    ["bookings made days ahead", (draw) => ({ date: day(draw(365)), days_ahead: draw(90) }), { order: "date" }],
    ["loans, several a day", loans(200), { order: "due_date" }],
    ["loans, days apart", loans(6000), { order: "due_date" }],
  ])("%s", async (_, cellsFor, roles) => {
    const random = seeded(1);
    const draw = (count) => Math.floor(random.uniform(0, count));
    const rows = times(600, (at) => {
      const actual = 100 + 20 * random.normal();
      return { ...cellsFor(draw, at), actual, predicted: actual + random.normal() };
    });
    expect(rolesOf(await evaluate(table(rows)))).toEqual(roles);
  });
});

test("horizons that come in turn need no time", async () => {
  const content = grid([upTo(20), [1, 2, 3]], (made, horizon) => ({ horizon, ...line(3 * made + horizon) }));
  expect(horizonsOf(await evaluate(content))).toEqual([1, 2, 3].map((h) => [h, 20]));
});

test("horizons are found in shuffled rows, of which some are missing", async () => {
  const random = seeded(1);
  const rows = upTo(200)
    .flatMap((time) =>
      [1, 2, 3, 4].filter((h) => time < 200 / h ** 2).map((horizon) => ({ date: day(time), horizon, ...line(time) })),
    )
    .map((row) => ({ row, place: random.normal() }))
    .sort((a, b) => a.place - b.place);
  expect(horizonsOf(await evaluate(table(rows.map(({ row }) => row))))).toEqual([
    [1, 200],
    [2, 50],
    [3, 23],
    [4, 13],
  ]);
});
