import { describe, expect, test } from "vitest";
import { expectClose } from "../support/close";
import { evaluate, evaluatorOf } from "../support/evaluate";
import { seeded, times } from "../support/random";
import { table } from "../support/table";

const day = (number) => new Date(Date.UTC(2021, 0, 4 + number)).toISOString().slice(0, 10);
const month = (number) => new Date(Date.UTC(2019, number, 1)).toISOString().slice(0, 10);
const modelOf = async (rows, options) => (await evaluate(table(rows), options)).models[0];
const horizonsOf = async (rows) => (await modelOf(rows)).horizons.map(({ horizon, rows }) => [horizon, rows]);

/** A line that rises by 2 a step, forecast with an error of 1. The naive forecast's error is twice the horizon. */
const windows = (cutoffs, horizons, timeAt = day) =>
  cutoffs.flatMap((at) =>
    horizons.map((h) => ({ ds: timeAt(at + h), cutoff: timeAt(at), y: 2 * (at + h), yhat: 2 * (at + h) + 1 })),
  );

describe("a horizon is counted in steps", () => {
  const weekday = (number) => day(7 * Math.floor(number / 5) + (number % 5));
  const monthEnd = (number) => new Date(Date.UTC(2019, number + 1, 0)).toISOString().slice(0, 10);
  const tradingHour = (number) => `${day(Math.floor(number / 7))} ${10 + (number % 7)}:00`;
  const pastHoliday = (number) => weekday(number + +(number >= 11));
  test.each(Object.entries({ day, month, monthEnd, weekday, tradingHour, pastHoliday, Number }))(
    "of a %s",
    async (_, timeAt) => {
      const rows = windows(times(20, Number), [1, 2, 3], timeAt);
      const options = timeAt === Number ? { order: "ds" } : {};
      const { horizons } = await modelOf(rows, options);
      expect(horizons.map(({ horizon, rows, naive }) => [horizon, rows, naive.rmse.value])).toEqual([
        [1, 20, 2],
        [2, 20, 4],
        [3, 20, 6],
      ]);
    },
  );

  test("when only some horizons were saved", async () => {
    expect(await horizonsOf(windows([0, 10, 20, 30], [1, 2, 3, 7]))).toEqual([1, 2, 3, 7].map((h) => [h, 4]));
  });

  test("from a cutoff between two steps", async () => {
    const rows = windows(times(9, Number), [1, 2], month).map((row) => ({
      ...row,
      cutoff: row.cutoff.replace(/01$/, "17"),
    }));
    expect(await horizonsOf(rows)).toEqual([1, 2].map((h) => [h, 9]));
  });

  test.each([
    ["days of a weekly series", (h) => 7 * h],
    ["pandas' durations", (h) => `${7 * h} days`],
    ["labels", (h) => `h${h}`],
    ["steps from 0", (h) => h - 1],
  ])("from a column of %s", async (_, cell) => {
    const rows = windows(times(9, Number), [1, 2], (at) => day(7 * at));
    const stated = rows.map(({ ds, y, yhat }, at) => ({ ds, horizon: cell(1 + (at % 2)), y, yhat }));
    expect(await horizonsOf(stated)).toEqual([1, 2].map((h) => [h, 9]));
  });
});

describe("the naive forecast", () => {
  test("repeats the value at the cutoff, and leads the verdict", async () => {
    // The table lacks the value at the first cutoff.
    const { naive, verdict } = await modelOf(windows(times(31, Number), [1, 2, 3]));
    const rmse = Math.sqrt((4 + 16 + 36) / 3);
    expect(naive.forecasts).toMatchObject([{ season: 1, rows: 90 }]);
    expectClose(naive.forecasts[0].rmse, rmse);
    expect(verdict).toMatch(/^RMSE is 1.000, 77% below that of the naive forecast\./);
  });

  test("never stands an older value in for one that the table lacks", async () => {
    const { naive, verdict } = await modelOf(windows([0, 10, 20, 30], [1, 2, 3]));
    expect(naive).toBeUndefined();
    expect(verdict).toMatch(/lacks the actual values/);
  });

  test("sees the whole table under a filter", async () => {
    const rows = windows(times(20, Number), [1, 2]).map((row, at) => ({ ...row, pick: "ab"[at % 2] }));
    expectClose((await modelOf(rows, { where: ["pick=b"] })).naive.forecasts[0].rmse, 4);
  });

  const random = seeded(3);
  const load = times(
    24 * 40,
    (hour) => 100 + 30 * Math.sin((Math.PI * hour) / 12) + 20 * Math.sin(hour / 40) + random.normal(0, 0.5),
  );
  const hourly = (name, sd) =>
    load.map((y, hour) => ({
      time: new Date(Date.UTC(2022, 0, 1, hour)).toISOString(),
      actual: y,
      [name]: y + random.normal(0, sd),
    }));

  test.each([
    ["its name", "Day-ahead forecast", {}],
    ["a choice", "forecast", { ahead: 24 }],
  ])("is a day old for a forecast that is a day ahead by %s", async (_, name, options) => {
    const { naive, findings } = await modelOf(hourly(name, 7), options);
    const changes = load.slice(24).map((y, hour) => (y - load[hour]) ** 2);
    expectClose(naive.forecasts[0].rmse, Math.sqrt(changes.reduce((a, b) => a + b) / changes.length));
    expect(findings.map(({ id }) => id)).not.toContain("worse-than-naive");
  });

  test("with no horizon gives the one that the model needs, and no fault", async () => {
    // The load moves by about 5.6 in one hour, and by 11 in two.
    const { verdict, findings } = await modelOf(hourly("forecast", 7));
    expect(verdict).toMatch(/above that of repeating the previous value.*only if it was made 2 or more steps ahead/);
    expect(findings.map(({ id }) => id)).not.toContain("worse-than-naive");
  });

  test("is no better than a model that is that forecast", async () => {
    const rows = times(200, (at) =>
      [1, 2, 3].map((h) => ({ ds: day(at + h), cutoff: day(at), y: load[at + h], Naive: load[at] })),
    ).flat();
    const { verdict, findings } = await modelOf(rows);
    expect(verdict).toMatch(/the same as the naive forecast/);
    expect(findings.map(({ id }) => id)).not.toContain("worse-than-naive");
  });

  test("is named in place of the mean, for a model that only matches yesterday", async () => {
    const rows = times(300, (at) => ({ date: day(at), actual: load[at + 1], predicted: load[at] }));
    expect((await modelOf(rows)).verdict).toMatch(/\. RMSE is [\d.]+, the same as repeating the previous value\./);
  });
});

describe("steps", () => {
  const series = (id, values) => values.map((y, at) => ({ unique_id: id, ds: day(at), y, yhat: y + 1 }));

  test.each([
    ["doubles", [0.3, 0.1 + 0.2, 0.3, 0.3]],
    ["single precision", [5.1, Math.fround(5.1), 5.1, 5.1]],
    ["zero", [0, 1e-17, 0, 0]],
  ])("leave out a series that is flat but for rounding in %s", async (_, flat) => {
    const { mase } = (await modelOf([...series("a", [2, 4, 6, 8]), ...series("b", flat)])).metrics;
    expect(mase).toMatchObject({ value: 0.5, note: "scaled by the scored rows, without 1 series that never moves" });
  });

  test("of one horizon are still the table's steps", async () => {
    const rows = windows(
      times(12, (at) => 3 * at),
      [1, 2, 3],
    ).map((row, at) => ({ ...row, pick: "abc"[at % 3] }));
    expect((await modelOf(rows, { where: ["pick=c"] })).metrics.mase.value).toBe(0.5);
  });

  test("survive the hour that comes twice when the clocks go back", async () => {
    const rows = times(200, (hour) => ({
      time: `${new Date(Date.UTC(2021, 9, 28, hour - +(hour > 74))).toISOString().slice(0, 16)}`,
      actual: 2 * hour,
      predicted: 2 * hour + 1,
    }));
    expectClose((await modelOf(rows)).metrics.mase.value, 0.5);
  });

  test("are undefined for rows that share their times, which are drawn as means", async () => {
    const rows = times(90, (at) => ({ date: day(at % 9), actual: at, predicted: at + 1 }));
    const evaluator = evaluatorOf(table(rows));
    const { metrics } = (await evaluator.evaluate({})).models[0];
    for (const id of ["mase", "rmsse", "mda"])
      expect(metrics[id]).toEqual({ value: null, reason: expect.stringMatching(/no series/) });
    const { points, means } = await evaluator.query({ kind: "timeline", model: 0 });
    expect(points).toEqual([]);
    expect(means.points.map(({ actual }) => actual)).toEqual(times(9, (at) => 40.5 + at));
  });

  test("are drawn once, by their latest forecast or at a chosen horizon", async () => {
    const rows = windows(times(5, Number), [1, 2]).map((row, at) => ({ ...row, yhat: row.y + 1 + (at % 2) }));
    const evaluator = evaluatorOf(table(rows));
    await evaluator.evaluate({});
    const errors = async (horizon) =>
      (await evaluator.query({ kind: "timeline", model: 0, horizon })).points.map(({ residual }) => -residual);
    expect([await errors(), await errors(2)]).toEqual([
      [1, 1, 1, 1, 1, 2],
      [2, 2, 2, 2, 2],
    ]);
  });
});

describe("several series", () => {
  const random = seeded(5);
  /** Series 0 is a thousand times the size of the others, and the only one in which `pred_b` is the better. */
  const rows = times(150, (id) =>
    times(30, (at) => {
      const [size, sign] = [id === 0 ? 1000 : 1, at % 2 ? 1 : -1];
      const y = size * (50 + (at % 4 < 2 ? 5 : -5) + random.uniform(0, 0.01));
      const errors = id === 0 ? [2, 1] : [id === 77 ? 2.9 : 1, 3];
      return {
        unique_id: id,
        ds: day(at),
        y,
        pred_a: y + size * sign * errors[0],
        pred_b: y + size * sign * errors[1],
      };
    }),
  ).flat();

  test("count equally in the ranking, which says when pooling would differ", async () => {
    const { leaderboards, comparisons, verdict } = await evaluate(table(rows));
    expect(leaderboards[0]).toMatchObject({
      metric: "rmsse",
      series: 150,
      models: [{ name: "pred_a", seriesWon: 149 }, { seriesWon: 1 }],
    });
    expect(comparisons[0].better).toBe("pred_a");
    expect(verdict).toContain("Pooled RMSE and MAE would pick pred_b.");
    expect((await evaluate(table(rows), { rankBy: "rmse" })).leaderboards[0].models[0].name).toBe("pred_b");
  });

  test("are listed worst first, and can be sorted and searched", async () => {
    const evaluator = evaluatorOf(table(rows));
    const { series } = (await evaluator.evaluate({})).models[0];
    const labels = ({ groups }) => groups.map(({ filter }) => filter[0].level);
    const ask = async (query) => labels(await evaluator.query({ kind: "series", model: 0, ...query }));
    expect([labels(series).slice(0, 2), series.omitted]).toEqual([["77", "0"], 50]);
    expect((await ask({ sortBy: "mae" })).slice(0, 2)).toEqual(["0", "77"]);
    expect(await ask({ sortBy: "mae", isReversed: true })).not.toContain("77");
    expect(await ask({ sortBy: "rmse", search: "= 149" })).toEqual(["149"]);
    expect(await ask({ sortBy: "rmse", search: "id" })).toEqual([]);
    const { groups } = await evaluator.query({ kind: "breakdown", model: 0, column: "unique_id" });
    expect(groups[0].label).toBe("unique_id = 77");
  });

  test("flag a row by its own series' scale", async () => {
    const planted = rows.map((row, at) => (at === 100 ? { ...row, pred_a: row.y + 12 } : row));
    const { outliers } = await modelOf(planted);
    expect([outliers.count, outliers.rows[0].row]).toEqual([1, 101]);
  });

  test("have their bias in percent", async () => {
    const low = rows.map(({ unique_id, ds, y }) => ({ unique_id, ds, y, yhat: y * random.normal(0.95, 0.002) }));
    expect((await modelOf(low)).findings.find(({ id }) => id === "bias").text).toMatch(/5\.0\d% too low/);
  });
});

test.each([
  [{ rankBy: "medae" }, /MedAE has no loss for each row.*Use one of: mae, mse/],
  [{ rankBy: "mape" }, /MAPE cannot rank these models: it is undefined for "pred_a", as 1 actual value is 0/],
  [{ ahead: 0 }, /steps ahead must be a whole number from 1 up/],
  [{ cutoff: "y" }, /"ds" holds dates and "y" does not/],
])("%j is refused", async (options, message) => {
  const rows = times(9, (y) => ({ ds: day(y), y, pred_a: y + 1, pred_b: y + 2 }));
  await expect(evaluate(table(rows), options)).rejects.toThrow(message);
});

describe("windows that start at their cutoff", () => {
  const week = (number) => day(7 * number);
  test.each([
    ["at it", week, [0, 1, 2]],
    ["a week before it", week, [-1, 0, 1]],
    ["in its month", month, [0, 1, 2]],
  ])("%s are forecast from the step before their first", async (_, timeAt, leads) => {
    const { horizons } = await modelOf(windows(times(20, Number), leads, timeAt), { cutoff: "cutoff" });
    expect(horizons.map(({ horizon, naive }) => [horizon, naive.rmse.value])).toEqual([1, 2, 3].map((h) => [h, 2 * h]));
  });

  test("within a day, a lead of 0 is the measured state", async () => {
    const hour = (number) => new Date(Date.UTC(2021, 0, 4, 6 * number)).toISOString();
    const rows = windows(times(20, Number), [0, 1, 2], hour);
    const stated = rows.map(({ ds, y, yhat }, at) => ({ ds, horizon: 6 * (at % 3), y, yhat }));
    for (const some of [rows, stated]) expect(await horizonsOf(some)).toEqual([0, 1, 2].map((h) => [h, 20]));
  });
});

test("half months of unequal length are one step each", async () => {
  const half = (number) => month(number >> 1).replace(/01$/, number % 2 ? "15" : "01");
  const rows = windows(times(24, Number), [1, 2], (number) => half(number + 1));
  expect(await horizonsOf(rows)).toEqual([1, 2].map((h) => [h, 24]));
});

describe("a season keeps its phase", () => {
  // Each week is 7 above the last, whatever the weekday. The error is 1.
  const shop = (isOpen) =>
    times(140, Number)
      .filter(isOpen)
      .map((at) => ({ date: day(at), y: at + 100 * ((at % 7) % 3), yhat: at + 100 * ((at % 7) % 3) + 1 }));
  test.each([
    ["where days are missing", (at) => at % 11 !== 5, 7],
    ["where Sundays are closed", (at) => at % 7 !== 6, 7],
    ["given in open days", (at) => at % 7 !== 6, 6],
    ["of working days with holidays", (at) => at % 7 < 5 && at % 31 !== 9, 5],
  ])("%s", async (_, isOpen, season) => {
    const { metrics, naive } = await modelOf(shop(isOpen), { season, ahead: 1 });
    expectClose(metrics.mase.value, 1 / 7);
    expect(naive.forecasts[1]).toMatchObject({ season, rmse: 7 });
  });

  test("and one longer than the series leaves the plain naive forecast", async () => {
    const rows = ["a", "b"].flatMap((id) => windows(times(9, Number), [1]).map((row) => ({ unique_id: id, ...row })));
    expect((await modelOf(rows, { season: 40 })).naive.forecasts).toMatchObject([{ season: 1, rmse: 2, ratio: 0.5 }]);
  });
});

describe("rows stacked with the forecasts are their training rows", () => {
  // The history rises by 4 a day, and the forecasts are 1 off.
  const past = times(31, (at) => ({ ds: day(at), cutoff: "", y: 4 * at - 60, yhat: "" }));
  const forecasts = windows([30], [1, 2, 3, 4, 5, 6]);
  test.each([
    ["history", past],
    ["fitted values", past.map((row) => ({ ...row, yhat: row.y + 0.01 }))],
    ["fitted values with the cutoff", past.map((row) => ({ ...row, cutoff: day(30), yhat: row.y + 0.01 }))],
  ])("%s", async (_, before) => {
    const { rows, metrics, unpredicted } = await modelOf([...before, ...forecasts], { cutoff: "cutoff" });
    expect([rows, metrics.rmse.value, unpredicted]).toEqual([6, 1, undefined]);
    expectClose(metrics.mase.value, 1 / 4);
  });

  test("but a later row with no forecast is missing one", async () => {
    const rows = [...past, ...forecasts, { ds: day(37), cutoff: "", y: 74, yhat: "" }];
    expect((await modelOf(rows, { cutoff: "cutoff" })).unpredicted).toEqual({ rows: 1, of: 7 });
  });
});

describe("overlapping windows are not independent", () => {
  const rows = windows(times(96, Number), [1, 2, 3, 4, 5, 6]);
  test("when only their folds show it", async () => {
    const folds = rows.map(({ ds, y, yhat }, at) => ({ ds, y, yhat, fold: Math.floor(at / 6) }));
    const { naive, independent } = await modelOf(folds);
    expectClose(naive.forecasts[0].rmse, 2 * Math.sqrt((1 + 4 + 9 + 16 + 25 + 36) / 6));
    expect(independent).toEqual({ count: 8, of: "blocks" });
  });

  test("when they have no time of their own", async () => {
    const { independent } = await modelOf(
      rows.map(({ cutoff, y, yhat }, at) => ({ cutoff, y, yhat, horizon: 1 + (at % 6) })),
    );
    // 96 cutoffs hold 8 blocks of two horizons.
    expect(independent).toEqual({ count: 8, of: "blocks" });
  });
});

test("one window gives two models no interval, and does not call a wide gap close", async () => {
  const rows = windows([0], [1, 2, 3, 4, 5, 6]).map((row, at) => ({ ...row, yhat_b: row.y + 10 + at }));
  const { comparisons, verdict } = await evaluate(table(rows));
  expect(comparisons[0].text).toMatch(/cannot be called: its RMSE is lower by 11.6, but the rows are too few/);
  expect(verdict).toMatch(/chance cannot be ruled out/);
});
