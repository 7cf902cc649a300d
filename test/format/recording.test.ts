import { expect, test } from "vitest";
import { record } from "../../src/format/recording";
import { createRecordedHost } from "../../webview/host/recorded-host";
import { risingForecasts, salesByDay } from "../editor/structured-tables";
import { csv, evaluatorOf, referenceText } from "../support/evaluate";

async function recordingOf(text, model?: string) {
  const evaluator = evaluatorOf(text);
  const report = await evaluator.evaluate({});
  return record({ title: "t", report, choices: {}, model, ask: (query) => evaluator.query(query) });
}

const series = (length, valueAt) => Array.from({ length }, (_, at) => valueAt(at));
const actual = series(60, (row) => 10 + row);
const columnsOf = (count, prefix) =>
  Object.fromEntries(series(count, (at) => [`${prefix}_${at}`, actual.map((y) => y + Math.sin(y * (at + 1)))]));

test("with no engine, a zoom and a shorter list are worked out from what was recorded", async () => {
  const host = createRecordedHost(await recordingOf(referenceText("boston-holdout.csv")));
  const window = { x: [0, 60], y: [13, 20] };
  const { points } = await host.ask({ kind: "scatter", model: 0, plot: "residuals", robust: false, window });
  expect(points.map(({ line }) => line)).toEqual([48, 76, 37]);
  const { rows } = await host.ask({ kind: "flags", model: 0, threshold: 2, robust: false, limit: 2 });
  expect(rows.map(({ line }) => line)).toEqual([76, 48]);
});

test.each([
  [undefined, "pred_9", [2, 3, 4, 5, 6, 7, 8, 9]],
  ["pred_0", "pred_0", [0, 3, 4, 5, 6, 7, 8, 9]],
])("with %s picked, %s and the best have plots, and the page says so", async (picked, shown, plotted) => {
  const models = series(10, (at) => [`pred_${at}`, actual.map((y) => y + (1 - at / 10) * Math.sin(y * y))]);
  const recording = await recordingOf(csv({ actual, ...Object.fromEntries(models) }), picked);
  expect(recording.model).toBe(shown);
  expect(recording.omissions).toContain(
    `Plots and flagged rows are for 8 of 10 models: ${shown} and the best of the others.`,
  );
  const host = createRecordedHost(recording);
  const answers = await Promise.all(series(10, (model) => host.ask({ kind: "qq", model })));
  expect([...answers.keys()].filter((model) => answers[model])).toEqual(plotted);
});

test("of many columns, twelve are kept, and the page says so", async () => {
  const features = Object.fromEntries(series(20, (at) => [`x${at}`, actual.map((y) => Math.cos(y * (at + 2)))]));
  const recording = await recordingOf(csv({ actual, ...columnsOf(1, "pred"), ...features }));
  expect(recording.omissions).toEqual(["Errors are shown by 12 other columns for each model."]);
  expect(recording.columns[0]).toHaveLength(12);
});

test("an export stops when an answer is lost", async () => {
  const report = await evaluatorOf(referenceText("boston-holdout.csv")).evaluate({});
  await expect(record({ title: "t", report, choices: {}, ask: async () => null })).rejects.toThrow(/changed/);
});

test("of many horizons, a timeline offers the twelve that were recorded, and the page says so", async () => {
  const recording = await recordingOf(risingForecasts(23));
  const host = createRecordedHost(recording);
  expect((await host.ask({ kind: "timeline", model: 0 })).horizons).toEqual(series(12, (at) => 1 + 2 * at));
  const { points } = await host.ask({ kind: "timeline", model: 0, horizon: 23 });
  expect(points.map(({ residual }) => Math.abs(residual))).toEqual(series(30, () => 11.5));
  expect(recording.omissions).toContain("Some horizons have no timeline of their own.");
});

test("a zoom narrows the means, but for one beyond each edge", async () => {
  const host = createRecordedHost(await recordingOf(salesByDay()));
  const window = [Date.UTC(2024, 0, 3, 12), Date.UTC(2024, 0, 5, 12)];
  const { means } = await host.ask({ kind: "timeline", model: 0, window });
  expect(means.points.map(({ actual }) => actual)).toEqual([120, 130, 140, 150]);
});
