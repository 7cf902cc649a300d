import { expect } from "vitest";

/** Equal to within a relative tolerance. An expected 0 allows only rounding error. */
export function expectClose(found, expected, tolerance = 1e-9, label = "value") {
  if (typeof expected !== "number") return expect(found, label).toBe(expected);
  expect(found, label).toBeTypeOf("number");
  const allowed = expected === 0 ? 1e-12 : tolerance * Math.abs(expected);
  expect(Math.abs(found - expected), `${label}: ${found} against ${expected}`).toBeLessThanOrEqual(allowed);
}
