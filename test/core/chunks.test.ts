import { describe, expect, test } from "vitest";
import { CHUNK_ROWS, inChunks } from "../../src/core/kernels/chunk";
import { allMetrics } from "../../src/core/metrics/measure";
import { Summary } from "../../src/core/metrics/summary";
import { residualHistogram } from "../../src/core/plots/histogram";
import { Residuals } from "../../src/core/residuals/residuals";
import { History } from "../../src/core/time/history";
import { expectClose } from "../support/close";
import { seeded, times } from "../support/random";

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const ROWS_IN_SERIES = CHUNK_ROWS / 4;

/** The last shape has a series end at a chunk's edge. */
const SHAPES = {
  shuffled: () => ({}),
  weighted: (rows) => ({ weight: Float64Array.from(times(rows, (row) => row % 4)) }),
  "in time": (rows) => ({ order: Float64Array.from(times(rows, (row) => row)) }),
  "in series": (rows) => ({
    order: Float64Array.from(times(rows, (row) => row % ROWS_IN_SERIES)),
    series: Float64Array.from(times(rows, (row) => Math.floor(row / ROWS_IN_SERIES))),
  }),
};

describe.each([CHUNK_ROWS, CHUNK_ROWS + 1, 9 * CHUNK_ROWS - 1])("%i rows", (rows) => {
  const random = seeded(rows);
  const y = times(rows, () => random.uniform(20, 90));
  const p = y.map((value) => value * Math.exp(random.normal(0, 0.2)));
  const e = y.map((value, row) => value - p[row]);
  const data = { actual: Float64Array.from(y), predicted: Float64Array.from(p) };

  test.each(Object.keys(SHAPES))("%s give the metrics of the plain formulas", (shape) => {
    const more = SHAPES[shape](rows);
    const weights = times(rows, (row) => more.weight?.[row] ?? 1);
    const mean = (term) => total(weights.map((weight, row) => weight * term(row))) / total(weights);
    const meanActual = mean((row) => y[row]);
    const steps = times(rows, (row) => row).filter((row) => row > 0 && more.series?.[row] === more.series?.[row - 1]);
    const agreeing = steps.filter((row) => Math.sign(y[row] - y[row - 1]) === Math.sign(p[row] - y[row - 1]));
    const sizes = e.flatMap((error, row) => times(weights[row], () => Math.abs(error))).sort((a, b) => a - b);
    const middle = (sizes.length - 1) / 2;
    const expected = {
      mae: mean((row) => Math.abs(e[row])),
      r2: 1 - mean((row) => e[row] ** 2) / mean((row) => (y[row] - meanActual) ** 2),
      rmsle: Math.sqrt(mean((row) => (Math.log1p(p[row]) - Math.log1p(y[row])) ** 2)),
      poisson_deviance: mean((row) => 2 * (y[row] * Math.log(y[row] / p[row]) - e[row])),
      gamma_deviance: mean((row) => 2 * (Math.log(p[row] / y[row]) + y[row] / p[row] - 1)),
      mda: agreeing.length / steps.length,
      medae: (sizes[Math.floor(middle)] + sizes[Math.ceil(middle)]) / 2,
    };
    const previous = more.series && new History({ ...data, ...more }).previousValues();
    const metrics = allMetrics(new Summary({ ...data, ...more, previous }, { withIntervals: true }));
    for (const [id, value] of Object.entries(expected)) expectClose(metrics[id].value, value, 1e-10, id);
  });

  test("are all plotted, and flagged by their own z", () => {
    const summary = new Summary(data);
    const residuals = new Residuals(summary, (row) => ({ row }));
    const center = total(e) / rows;
    const sd = Math.sqrt(total(e.map((error) => (error - center) ** 2)) / (rows - 1));
    const far = times(rows, (row) => row)
      .filter((row) => Math.abs(e[row] - center) > 3 * sd)
      .sort((a, b) => Math.abs(e[b] - center) - Math.abs(e[a] - center));
    for (const limit of [5, 5000, 20]) {
      const flagged = residuals.flags({ threshold: 3, robust: false, limit }).rows;
      expect(flagged.map(({ row }) => row)).toEqual(far.slice(0, limit));
    }
    expect(total(residualHistogram(summary).counts)).toBe(rows);
    const { density, points } = residuals.scatter({ plot: "run", robust: false });
    expect(total(density.counts)).toBe(rows);
    expect(points.map(({ row }) => row)).toEqual(expect.arrayContaining(far.slice(0, 300)));
  });
});

test("a pass inside a pass is refused, and the next one works", () => {
  const columns = { actual: new Float64Array(3) };
  expect(() => inChunks(columns, () => inChunks(columns, () => {}))).toThrow(/inside another/);
  const seen = [];
  inChunks(columns, (base, rows) => seen.push([base, rows]));
  expect(seen).toEqual([[0, 3]]);
});
