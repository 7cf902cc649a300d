import { describe, expect, test } from "vitest";
import { evaluate } from "../support/evaluate";
import { times } from "../support/random";

const table = (delimiter, rows) =>
  `${[["actual", "predicted"], ...rows].map((cells) => cells.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter)).join("\n")}\n`;
const maeOf = async (text, options) => (await evaluate(text, options)).models[0].metrics.mae.value;
const ASKS = { question: { kind: "decimal" } };

const POINTS = [
  ["65.395", "65.405"],
  ["41.250", "41.260"],
];
const COMMAS = POINTS.map((row) => row.map((cell) => cell.replace(".", ",")));
const dollars = (rows) => rows.map((row) => row.map((cell) => `$ ${cell}`));

test.each([
  ["three decimals between commas", ",", POINTS, 0.01],
  ["three decimals between tabs", "\t", POINTS, 0.01],
  ["three decimals between semicolons, beside one", ";", [...POINTS, ["1.5", "1.51"]], 0.01],
  ["dollars grouped by commas", ",", dollars(COMMAS), 10],
  ["groups beside grouped decimals", ",", [...COMMAS, ["1,000.125", "1,010.125"], ["5.125", "15.125"]], 10],
  [
    "percentages, one without its sign",
    ",",
    [
      ["12%", "13%"],
      ["30", "31%"],
    ],
    1,
  ],
  [
    "percentages and a bare zero",
    ",",
    [
      ["12%", "13%"],
      ["0", "1%"],
    ],
    1,
  ],
])("%s are read", async (_, delimiter, rows, mae) => {
  expect(await maeOf(table(delimiter, rows))).toBeCloseTo(mae, 9);
});

test.each([
  ["three digits after every point, between semicolons", ";", POINTS, [0.01, 10]],
  ["money with three digits after every point", ",", dollars(POINTS), [0.01, 10]],
  ["groups beside one ungrouped cell", ",", [...COMMAS, ["52000", "52000"]], [20 / 3, 0.02 / 3]],
])("%s are asked about, and the answer holds", async (_, delimiter, rows, [withPoint, withComma]) => {
  const text = table(delimiter, rows);
  await expect(evaluate(text)).rejects.toMatchObject(ASKS);
  expect(await maeOf(text, { decimal: "." })).toBeCloseTo(withPoint, 9);
  expect(await maeOf(text, { decimal: "," })).toBeCloseTo(withComma, 9);
});

test("commas beside whole hundreds are asked about when the numbers are hundreds too", async () => {
  await expect(evaluate("actual;predicted\n123,456;125,456\n250;252\n400;402\n")).rejects.toMatchObject(ASKS);
});

test("a stated mark outweighs the dollar sign", async () => {
  expect(await maeOf(table(";", dollars(COMMAS)), { decimal: "," })).toBeCloseTo(0.01, 9);
});

test.each([
  ["with three decimals throughout", [...POINTS, ...COMMAS], {}],
  ["with other decimals before the change", [["1.5", "1.6"], ...POINTS, ...COMMAS], {}],
  ["whatever mark is stated", [["1.5", "1.6"], ...POINTS, ["1,5", "1,6"], ...COMMAS], { decimal: "." }],
])("a column that changes its mark is refused, %s", async (_, rows, options) => {
  await expect(evaluate(table(";", rows), options)).rejects.toThrow(/65\.395 and 65,395.*decimal mark/);
});

test("a column that changes its mark is read when no cell reads two ways", async () => {
  expect(
    await maeOf(
      table(";", [
        ["1.5", "2.5"],
        ["3,25", "4,25"],
      ]),
    ),
  ).toBe(1);
});

test("percentages mixed with fractions are refused", async () => {
  await expect(
    evaluate(
      table(",", [
        ["12%", "13%"],
        ["0.3", "31%"],
      ]),
    ),
  ).rejects.toThrow(/12%.*fractions, such as 0\.3/);
});

describe("one row that the preview of a large file lacks", () => {
  const withOdd = (delimiter, usual, odd) =>
    table(
      delimiter,
      times(60_000, (row) => (row === 1000 ? odd : usual(10 + (row % 80)))),
    );

  test.each([
    ["changes the mark", ";", (n) => [`${n}.${n % 2 ? 125 : 5}`, `${n}.75`], ["12,125", "12,75"], /decimal mark/],
    [
      "has a point among whole numbers",
      ";",
      (n) => [`${n}`, `${n + 1}`],
      ["1.200", "900"],
      /1\.200 could be 1\.2 or 1200/,
    ],
    ["has a fraction among percentages", ",", (n) => [`${n}%`, `${n + 1}%`], ["0.4", "41%"], /fractions/],
    ["has a percentage among fractions", ",", (n) => [`0.${n}`, `0.${n + 1}`], ["0.4", "41%"], /fractions/],
  ])("%s", async (_, delimiter, usual, odd, message) => {
    await expect(evaluate(withOdd(delimiter, usual, odd), { metrics: ["mae"] })).rejects.toThrow(message);
  });

  test("is read when it is clear", async () => {
    expect(await maeOf(withOdd(",", (n) => [`${n}.5`, `${n + 1}.5`], ["1,234", "1,235"]))).toBe(1);
  });
});
