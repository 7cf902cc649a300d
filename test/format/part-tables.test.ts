import { expect, test } from "vitest";
import { reportForChat } from "../../src/format/chat";
import { reportAsMarkdown } from "../../src/format/markdown";
import { partTables } from "../../src/format/part-tables";
import { reportAsText } from "../../src/format/text";
import { foldsTable, risingForecasts, ROLLING } from "../editor/structured-tables";
import { csv, evaluate, referenceText } from "../support/evaluate";

test("several models share one table, by the ranking metric", async () => {
  const report = await evaluate(ROLLING);
  expect(reportAsText(report).match(/by horizon/g)).toHaveLength(1);
  expect(reportAsText(report)).toMatch(
    /AutoETS +AutoARIMA +AutoTheta +Naive forecast\n +1 +80 +0.8314 +0.8152 +0.8766 +0.9993/,
  );
  const byMae = reportAsMarkdown(await evaluate(ROLLING, { rankBy: "mae" }), "t");
  expect(byMae).toContain("**MAE by horizon, for y**");
  expect(byMae).toContain("| 6 | 80 | 36.78 | 43.13 | 62.93 | 144.6 |");
});

test("of many horizons, a dozen span the range, and the rest are summed up", async () => {
  const report = await evaluate(risingForecasts(23));
  const [{ rows, remark }] = partTables(report, 0);
  const odd = [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23];
  expect(rows.slice(1).map(([horizon]) => Number(horizon))).toEqual(odd);
  expect([rows[0].at(-1), rows[12].at(-1)]).toEqual(["Naive RMSE", "23.00"]);
  expect(remark).toBe("Not shown: 11 more horizons, where the RMSE of yhat is 1.000 to 11.00.");
  const [{ horizons, horizonsOmitted }] = JSON.parse(reportForChat(report)).models;
  expect([horizons.map(({ horizon }) => horizon), horizonsOmitted]).toEqual([odd, 11]);
});

test("of many folds, the first dozen are given", async () => {
  const report = await evaluate(foldsTable(15));
  const [{ rows, remark }] = partTables(report, 0);
  expect([rows.length, rows[0], rows[12]]).toEqual([
    13,
    ["Fold", "Rows", "pred_a", "pred_b"],
    ["12", "12", "12.00", "24.00"],
  ]);
  expect(remark).toBe("Not shown: 3 more folds, where the RMSE of pred_a is 13.00 to 15.00.");
  const [{ folds, foldsOmitted }] = JSON.parse(reportForChat(report)).models;
  expect([folds.length, foldsOmitted]).toEqual([12, 3]);
});

test("of many models, the shown one and the best have columns", async () => {
  const actual = Array.from({ length: 36 }, (_, row) => 100 + 10 * row);
  const models = [8, 7, 6, 5, 4, 3, 2, 1].map((error) => [
    `pred_${error}`,
    actual.map((y, row) => y + (row % 2 ? error : -error)),
  ]);
  const report = await evaluate(csv({ fold: actual.map((_, row) => row % 3), actual, ...Object.fromEntries(models) }));
  const [{ rows, remark }] = partTables(report, 0);
  expect(rows[0].slice(2)).toEqual(["pred_8", "pred_1", "pred_2", "pred_3", "pred_4", "pred_5"]);
  expect(remark).toBe("6 of 8 models: pred_8 and the best of the others.");
});

test("a plain table has neither", async () => {
  expect(partTables(await evaluate(referenceText("diabetes-models.csv")), 0)).toEqual([]);
});
