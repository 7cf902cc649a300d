import { expect, test } from "vitest";
import { axisOffset, describeOffset, tickLabel } from "../../webview/charts/number-ticks";

test.each([
  [[-3e-7, 3e-7], [-2e-7, 0, 2.0000000000000002e-7], "-2e-7 0 2e-7"],
  [[0, 2e-200], [5e-201, 1.5e-200], "5e-201 1.5e-200"],
  [[0, 0.5], [0.1, 0.30000000000000004], "0.1 0.3"],
  [[-0.01, 30_000], [-0, 25_000], "0 25,000"],
  [[0, 2e6], [5e5, 1.5e6], "500K 1.5M"],
  [[-4e18, 4e18], [-2e18, 4e18], "-2e18 4e18"],
  [[500_001, 500_030], [500_005, 500_010], "500,005 500,010"],
  [[999_999_997, 1_000_000_004], [999_999_998, 1_000_000_002], "-2 2 (add 1,000,000,000)"],
  [[-1e9 - 0.004, -1e9 + 0.004], [-1e9 - 0.002, -1e9 + 0.003], "-0.002 0.003 (subtract 1,000,000,000)"],
  [[1.0000001, 1.0000009], [1.0000002, 1.0000008], "2e-7 8e-7 (add 1)"],
])("an axis over %j labels %j as %s", (range: [number, number], ticks, expected) => {
  const offset = axisOffset(range);
  const labels = ticks.map((tick) => tickLabel(tick, range, offset));
  expect([...labels, ...(offset ? [describeOffset(offset)] : [])].join(" ")).toBe(expected);
});
