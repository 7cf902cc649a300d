import { expect, test } from "vitest";
import { formatNumber, listed } from "../../src/core/report/words";

test.each([
  [4.588947, "4.589"],
  [0.75729, "0.7573"],
  [-0, "0"],
  [50, "50.00"],
  [999.96, "1,000"],
  [-21058.4, "-21,060"],
  [0.00012346, "0.0001235"],
  [1.23456e-7, "1.235e-7"],
  [3.77072e9, "3.771e9"],
])("%d is shown as %s", (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test("a long list is cut", () => {
  expect([listed(["a"]), listed(["a", "b", "c"]), listed(["a", "b", "c", "d"], 3)]).toEqual([
    "a",
    "a, b and c",
    "a, b and 2 more",
  ]);
});
