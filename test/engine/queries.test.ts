import { beforeAll, describe, expect, test } from "vitest";
import { expectClose } from "../support/close";
import { csv, evaluatorOf, REFERENCE, referenceText } from "../support/evaluate";
import { seeded, times } from "../support/random";

const PLOTS = ["residuals", "run", "standardized", "fit"];
const sum = (values) => values.reduce((total, value) => total + value, 0);

async function evaluated(text) {
  const evaluator = evaluatorOf(text);
  const report = await evaluator.evaluate({});
  return { report, ask: (kind, query = {}) => evaluator.query({ kind, model: 0, robust: false, ...query }) };
}

describe("the Boston holdout", () => {
  let boston;
  beforeAll(async () => (boston = await evaluated(referenceText("boston-holdout.csv"))));

  test.each(PLOTS)("the %s plot has every row, inside its window and sorted", async (plot) => {
    const { points, window, density } = await boston.ask("scatter", { plot });
    expect(points.map(({ line }) => line).sort((a, b) => a - b)).toEqual(times(99, (row) => row + 2));
    expect(points.map(({ x }) => x)).toEqual(points.map(({ x }) => x).sort((a, b) => a - b));
    expect(points.filter(({ y }) => y < window.y[0] || y > window.y[1])).toEqual([]);
    expect(density).toBeUndefined();
  });

  test("flags follow the threshold, and carry the row's other cells", async () => {
    const flags = await boston.ask("flags", { threshold: 2.5, limit: 2 });
    expect(flags.beyond.count).toBe(3);
    // 2 · (1 − Φ(2.5)), from a normal table.
    expectClose(flags.beyond.expected, 99 * 0.01241933, 1e-6);
    expect(flags.rows.map(({ line }) => line)).toEqual([76, 48]);
    expectClose(flags.rows[0].z, REFERENCE["boston-holdout.csv"].z_above_2_by_line[76]);
    const cells = referenceText("boston-holdout.csv").split("\n")[75].replaceAll('"', "").split(",");
    expect(flags.rows[0].cells).toEqual(cells.slice(0, 9));
  });
});

describe("200,000 rows with one wild one", () => {
  const random = seeded(1);
  const predicted = times(200_000, () => random.uniform(0, 100));
  const actual = predicted.map((p, row) => p + 0.02 * (p - 50) + (row === 123_456 ? 40 : random.normal()));
  let large;
  beforeAll(async () => (large = await evaluated(csv({ actual, predicted }))));

  test.each(PLOTS)("the %s plot counts every row, and keeps the wild one", async (plot) => {
    const scatter = await large.ask("scatter", { plot });
    expect(sum(scatter.density.counts)).toBe(200_000);
    expect(scatter.points.map(({ line }) => line)).toContain(123_458);
    expect(JSON.stringify(scatter).length).toBeLessThan(350_000);
  });

  test("zooming in reaches single rows", async () => {
    const { points } = await large.ask("scatter", { plot: "fit", window: { x: [10, 10.5], y: [9, 10] } });
    const inside = [...actual.keys()].filter(
      (i) => predicted[i] >= 10 && predicted[i] <= 10.5 && actual[i] >= 9 && actual[i] <= 10,
    );
    expect(points.map(({ line }) => line - 2).sort((a, b) => a - b)).toEqual(inside);
  });

  test("the trend recovers the planted slope", async () => {
    const { trend } = await large.ask("scatter", { plot: "residuals" });
    expect(trend.length).toBeGreaterThan(10);
    for (const { x, y } of trend) expect(Math.abs(y - 0.02 * (x - 50))).toBeLessThan(0.05);
  });

  test("the histogram counts every row", async () => {
    expect(sum((await large.ask("histogram")).counts)).toBe(200_000);
  });
});

test("a robust z finds the error that a huge one hides", async () => {
  const residuals = [...times(18, (row) => (row % 3) - 1), 10, 1000];
  const { ask } = await evaluated(
    csv({ actual: residuals.map((e, row) => row + e), predicted: times(20, (row) => row) }),
  );
  expect((await ask("flags", { threshold: 3, limit: 9 })).rows.map(({ line }) => line)).toEqual([21]);
  const { rows } = await ask("flags", { threshold: 3, limit: 9, robust: true });
  // The median is 0 and the median absolute deviation 1.
  expect(rows.map(({ z }) => z)).toEqual([1000 / 1.4826, 10 / 1.4826]);
});

test("equal residuals have no z, and still plot", async () => {
  const { report, ask } = await evaluated("actual,predicted\n3.0,3.1\n3.1,3.2\n3.2,3.3\n");
  expect(report.models[0].outliers.note).toMatch(/no z/);
  expect((await ask("scatter", { plot: "standardized" })).points).toEqual([]);
  expect((await ask("scatter", { plot: "residuals" })).points.map(({ z }) => z)).toEqual([null, null, null]);
  expect((await ask("histogram")).counts).toEqual([3]);
});
