import { expect, test } from "vitest";
import { entryAfterKey, entryStartingWith } from "../../webview/controls/list-keys";

test("keys move within the list", () => {
  const keys = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End", "Tab"];
  expect(keys.map((key) => entryAfterKey(key, 3, 20))).toEqual([2, 4, 0, 13, 0, 19, undefined]);
});

test.each([
  ["p", 1, 2],
  ["pp", 2, 1],
  ["pr", 1, 1],
  ["PRI", 1, 2],
  ["x", 1, 1],
])("typing %s on entry %i goes to %i", (typed, current, next) => {
  expect(entryStartingWith(typed, current, ["actual", "Predicted", "price"])).toBe(next);
});
