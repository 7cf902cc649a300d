import { expect, test } from "vitest";
import type { ColumnQuestion } from "../../src/core/report/outcome";
import { guessedRoles, rolesAround } from "../../webview/controls/roles";

const question = (names: string[], guess: ColumnQuestion["guess"]): ColumnQuestion => ({
  kind: "columns",
  candidates: names.map((name) => ({ name, values: [] })),
  guess,
});

test("the form starts from the guess", () => {
  const guess = { actual: "b", predicted: ["c"] };
  expect(guessedRoles(question(["a", "b", "c"], guess))).toEqual(guess);
});

test("no column stands in for a missing guess", () => {
  expect(guessedRoles(question(["a", "b", "c"], { predicted: [] }))).toBeUndefined();
});

test("of two columns neither is chosen, and choosing one settles the other", () => {
  const pair = question(["id", "price"], { actual: "id", predicted: ["price"] });
  expect(guessedRoles(pair)).toBeUndefined();
  expect(rolesAround(pair, "price")).toEqual({ actual: "price", predicted: ["id"] });
});
