import { expect, test } from "vitest";
import { reportAsMarkdown } from "../../src/format/markdown";
import { rankingChoices } from "../../src/format/ranking";
import { reportAsText } from "../../src/format/text";
import { ROLLING } from "../editor/structured-tables";
import { csv, evaluate } from "../support/evaluate";

test("a leaderboard has its metric first, the series won and its note", async () => {
  const report = await evaluate(ROLLING);
  expect(reportAsText(report)).toMatch(/Model +RMSSE +Series won +RMSE +MAE\n +AutoETS +1.813 +2 of 4 +61.13 +27.13\n/);
  expect(reportAsMarkdown(report, "t")).toMatch(
    /\| AutoTheta \| 2.015 \| 0 of 4 \| 78.82 \| 37.66 \|\n\n.*would pick AutoARIMA/,
  );
});

test("a metric is offered only if it has a loss, and a value for every model", async () => {
  const report = await evaluate(csv({ actual: [1, 2, 3, 4], pred_a: [1.5, 2.5, 3, 5], pred_b: [-2, 2, 3.5, 4] }));
  const offered = rankingChoices(report).map(({ id }) => id);
  expect(offered).toEqual(expect.arrayContaining(["mae", "rmse", "mape"]));
  expect(offered.filter((id) => ["r2", "medae", "rmsle", "poisson_deviance"].includes(id))).toEqual([]);
});
