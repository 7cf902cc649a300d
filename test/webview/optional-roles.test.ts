import { expect, test } from "vitest";
import { columnInRole, offeredRoles, unstatedChoices, withRole } from "../../webview/controls/optional-roles";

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

test("the roles of forecasts are offered with an order, or while in use", () => {
  const ofForecasts = (choices) =>
    offeredRoles(choices, COLUMNS).filter((role) => ["cutoff", "horizon"].includes(role));
  expect(ofForecasts({})).toEqual(["cutoff", "horizon"]);
  expect(ofForecasts({ order: null })).toEqual([]);
  expect(ofForecasts({ order: null, horizon: "week" })).toEqual(["horizon"]);
});

test("the button names only what the line on the structure does not", () => {
  const columns = {
    ...COLUMNS,
    series: "store,item",
    weight: "w",
    structure: 'Read as 4 series ("store" and "item") in order of "day".',
  };
  expect(unstatedChoices({ season: 7 }, columns)).toEqual(["weight: w", "season: 7"]);
});
