import { expect, test } from "vitest";
import { sharedTriangle } from "../../src/engine/fit/shared-triangle";
import { Pool } from "../../src/threads/pool";
import { expectClose } from "../support/close";
import { seeded, times } from "../support/random";

test("a fit of many terms shows progress on few rows, and takes in every row once", async () => {
  const random = seeded(1);
  const rows = 10_000;
  const term = () => ({ values: Float64Array.from(times(rows, () => random.normal())), centre: 0, scale: 1 });
  const design = { terms: times(70, term), target: term() };
  const fractions = [];
  const triangle = await sharedTriangle(design, Uint32Array.from(times(rows, Number)), new Pool(), (fraction) =>
    fractions.push(fraction),
  );
  expect(fractions).toEqual([1 / 3, 2 / 3, 1]);
  // A QR decomposition keeps each column's length.
  const squares = (values) => values.reduce((total, value) => total + value ** 2, 0);
  expectClose(squares(triangle.map((cells) => cells.at(-1))), squares(design.target.values));
});
