import { expect, test } from "vitest";
import { trendThrough } from "../../src/core/plots/trend";

test("a trend is not carried on into a stretch with no rows", () => {
  // Each cluster falls steeply, and no mean is further than 2 from zero.
  const strips = [0, 1000].flatMap((start) => [0, 1, 2, 3, 4].map((at) => ({ x: start + at, y: 2 - at, rows: 100 })));
  const curve = trendThrough(strips);
  expect([curve[0].x, Math.round(curve.at(-1).x)]).toEqual([0, 1004]);
  expect(Math.max(...curve.map(({ y }) => Math.abs(y)))).toBeLessThanOrEqual(2.01);
});
