import { expect, test } from "vitest";
import { columnInRole, withRole } from "../../webview/controls/optional-roles";

const COLUMNS = { all: ["day", "week"], numeric: [], order: "day", reason: "" };

test("none turns a guess off, and simply drops a weight", () => {
  expect(withRole({}, "order", undefined)).toEqual({ order: null });
  expect(withRole({ weight: "w" }, "weight", undefined).weight).toBeUndefined();
});

test("a choice shows before the report has caught up with it", () => {
  expect(columnInRole("order", {}, COLUMNS)).toBe("day");
  expect(columnInRole("order", { order: "week" }, COLUMNS)).toBe("week");
  expect(columnInRole("order", { order: null }, COLUMNS)).toBeUndefined();
});
