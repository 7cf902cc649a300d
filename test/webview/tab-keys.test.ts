import { expect, test } from "vitest";
import { tabAfterKey } from "../../webview/tabs/tab-keys";

test.each([
  ["ArrowRight", 1, 2],
  ["ArrowRight", 4, 0],
  ["ArrowLeft", 0, 4],
  ["Home", 3, 0],
  ["End", 1, 4],
  ["Tab", 1, undefined],
])("%s from tab %i of five leads to %s", (key, current, next) => {
  expect(tabAfterKey(key, current, 5)).toBe(next);
});
