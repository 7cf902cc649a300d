import { expect, test } from "vitest";
import { metricChange } from "../../src/format/metric-change";

test.each([
  [{ better: "lower" }, 2, 1.5, "−0.500 better"],
  [{ better: "higher" }, 0.75, 0.5, "−0.250 worse"],
  [{ better: "zero" }, -2, 1, "+3.00 better"],
  [{ better: "zero" }, -1, 1, "+2.00"],
  [{ better: "neither", unit: "count" }, 10, 1010, "+1,000"],
  [{ better: "lower", unit: "percent" }, 10, 12, "+2.00 pt worse"],
  [{ better: "lower" }, 0.1 + 0.2, 0.3, "no change"],
  [{ better: "lower" }, null, 1, "was undefined"],
])("%j from %d to %d is %s", (metric, before, after, text) => {
  expect(metricChange(metric, { value: before }, after).text).toBe(text);
});
