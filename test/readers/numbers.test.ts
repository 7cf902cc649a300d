import fc from "fast-check";
import { expect, test } from "vitest";
import { INFINITE, MISSING, numberReader, UNREADABLE } from "../../src/readers/cells/numbers";
import { seeded, times } from "../support/random";

const [withPoint, withComma] = [numberReader({ decimal: "." }).read, numberReader({ decimal: "," }).read];

test.each([
  ["12.5", 12.5],
  ["12,5", 12.5],
  [" -12.5\r", -12.5],
  ["+3", 3],
  [".5", 0.5],
  ["5.", 5],
  ["0", 0],
  ["0,125", 0.125],
  ["1.5e3", 1500],
  ["1,5E-03", 0.0015],
  ["1.5D+02", 150],
  ["1.234e2", 123.4],
  ["0e0", 0],
  ["1,234.5", 1234.5],
  ["1.234,5", 1234.5],
  ["1\u00a0234,5", 1234.5],
  ["1'234.5", 1234.5],
  ["1,234,567", 1234567],
  ["1.234.567", 1234567],
  ["12,34,567.5", 1234567.5],
  ["-$5.50", -5.5],
  ["$-5.50", -5.5],
  ["5,50 €", 5.5],
  ["R$ 5,5", 5.5],
  ["EUR 7", 7],
  ["12.5%", 12.5],
  ["−2.5", -2.5],
  ["(2.5)", -2.5],
  ["($2.5)", -2.5],
  ["2.5-", -2.5],
  ["１２．５", 12.5],
  ["[1.25]", 1.25],
  ["[[-1.250]]", -1.25],
  ["[ 1.]", 1],
  ["tensor(1.250)", 1.25],
  ["tensor([1.25], device='cuda:0')", 1.25],
  ["tensor(1.25, grad_fn=<AddBackward0>)", 1.25],
  ["np.float32(1.25)", 1.25],
  ["array([1.25], dtype=float32)", 1.25],
  ["tf.Tensor(1.25, shape=(), dtype=float32)", 1.25],
  ["Decimal('1.25')", 1.25],
  ...["", " ", "NA", "n/a", "NaN", "null", "None", "<NA>", "?", "-", "---", ".", "#N/A", "#DIV/0!", "[nan]"].map(
    (cell) => [cell, MISSING],
  ),
  ...["inf", "-Inf", "Infinity", "1e999"].map((cell) => [cell, INFINITE]),
  ...[
    "cat",
    "0x1F",
    "0b1",
    "1,2,3",
    "[1, 2]",
    "[1,2]",
    "1.2.3",
    "2021-01-02",
    "01.02.2021",
    "12:30",
    "<0.5",
    "about 5",
    "10²",
    "1 2",
    "--1",
    "(1",
  ].map((cell) => [cell, UNREADABLE]),
])("%j is %d under either decimal mark", (cell, value) => {
  expect([withPoint(cell), withComma(cell)]).toEqual([value, value]);
});

test("only a cell that reads two ways follows the column's mark", () => {
  expect([withPoint("1,234"), withComma("1,234")]).toEqual([1234, 1.234]);
  expect([withPoint("1.234"), withComma("1.234")]).toEqual([1.234, 1234]);
});

test("plain numbers are read to the last bit, as JavaScript reads them", () => {
  const fixed = fc
    .tuple(fc.double({ min: -1e9, max: 1e9, noNaN: true }), fc.nat(17))
    .map(([value, digits]) => value.toFixed(digits));
  const shortest = fc.double({ noNaN: true, noDefaultInfinity: true }).map(String);
  const property = fc.property(fc.oneof(fixed, shortest), (cell) => {
    expect([withPoint(cell), withComma(cell.replace(".", ","))]).toEqual([Number(cell), Number(cell)]);
  });
  fc.assert(property, { seed: 2, numRuns: 3000 });
});

test("long numbers are rounded as JavaScript rounds them, at ties too", () => {
  const random = seeded(5);
  const digits = (count) => times(count, () => Math.floor(random.uniform(0, 10))).join("");
  const cells = times(60_000, (at) => `${digits(at % 20)}.${"0".repeat(at % 3)}${digits(1 + (at % 23))}`);
  // Halfway between two doubles, and a hair to either side.
  for (const tie of ["9007199254740993", "4503599627370497.5", "2251799813685248.25", "1125899906842624.125"])
    cells.push(tie, `-${tie}`, `${tie}${tie.includes(".") ? "" : "."}001`);
  cells.push("9007199254740992.999", "0.30000000000000004", "123456789012345678901234567890");
  expect(cells.filter((cell) => withPoint(cell) !== Number(cell))).toEqual([]);
});
