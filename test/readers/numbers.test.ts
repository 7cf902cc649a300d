import fc from "fast-check";
import { expect, test } from "vitest";
import { INFINITE, MISSING, numberReader, UNREADABLE } from "../../src/readers/numbers";

const [withPoint, withComma] = [numberReader("."), numberReader(",")];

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
  ["$1,234", 1234],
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
