import { describe, expect, test } from "vitest";
import { expectClose } from "../support/close";
import { evaluate, evaluatorOf, table } from "../support/evaluate";
import { seeded, times } from "../support/random";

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
    expect((await modelOf(rows)).verdict).toMatch(/^RMSE is [\d.]+, the same as repeating the previous value\./);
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
