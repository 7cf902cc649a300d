import { describe, expect, test } from "vitest";
import { evaluate } from "../support/evaluate";
import { MISTAKE_SCENARIOS, rents } from "../support/mistake-scenarios";
import { seeded, times } from "../support/random";
import { simulate } from "../support/scenarios";
import { table } from "../support/table";

const modelOf = async (text) => (await evaluate(text, { actual: "actual", predicted: ["predicted"] })).models[0];
const rowsWith = (spoil) => times(600, rents(spoil)(seeded(3)));
const modelWith = (spoil) => modelOf(table(rowsWith(spoil)));
const causesIn = ({ findings }) => findings.filter(({ kind }) => kind === "cause").map(({ id }) => id);

/** The sound model's errors have a standard deviation of 50. */
function expectRepaired({ repair }) {
  expect(Math.abs(repair.rmse - 50)).toBeLessThan(6);
}

test.each([
  [/^The predictions are on a log scale\./, Math.log1p],
  [/^The predictions are on a base-10 log scale\./, Math.log10],
  [/^The predictions are on a square-root scale\./, Math.sqrt],
  [/^The predictions are 1,000 times too small/, (value) => value / 1000],
  [/^The predictions are 100 times too large/, (value) => value * 100],
  [/^The predictions are still standardized\./, (value) => (value - 1220) / 305],
  [/^The predictions are still scaled to lie between 0 and 1\./, (value) => (value - 500) / 1400],
])("a transform is named, and is the only finding: %s", async (sentence, transform) => {
  const { verdict, findings } = await modelWith(({ predicted }) => ({ predicted: transform(predicted) }));
  expect(verdict).toMatch(sentence);
  expect(findings).toHaveLength(1);
  expectRepaired(findings[0]);
});

test.each([
  [2, "above"],
  [-1, "below"],
])("predictions that are %i rows late are named", async (shift, side) => {
  const rows = rowsWith(() => ({}));
  const moved = rows.map((row, at) => ({ ...row, predicted: rows.at((at - shift) % rows.length).predicted }));
  const [finding] = (await modelOf(table(moved))).findings;
  expect(finding).toMatchObject({ id: "rows-misaligned", lag: Math.abs(shift), text: expect.stringContaining(side) });
  expectRepaired(finding);
});

test("a missed column is named, with the error that is left", async () => {
  const [finding] = (await modelWith(({ predicted, floor }) => ({ predicted: predicted - 60 * (floor - 2) }))).findings;
  expect(finding.columns).toEqual(["floor"]);
  expectRepaired(finding);
});

test("an echo says how far back, with no date column", async () => {
  const echo = MISTAKE_SCENARIOS.find(({ finding }) => finding === "echoes-past");
  expect((await modelOf(simulate(echo, 1))).findings).toMatchObject([{ id: "echoes-past", lag: 3 }]);
});

describe("no mistake is claimed", () => {
  const step = (value, size) => size * Math.round(value / size);
  test.each([
    ["for predictions twice too large", ({ predicted }) => ({ predicted: 2 * predicted })],
    ["for a tree with few leaves", ({ predicted }) => ({ area: 1, predicted: step(predicted, 200) })],
    ["for whole numbers that agree", (row) => ({ actual: step(row.actual, 50), predicted: step(row.predicted, 50) })],
    ["for the top of a short scale", (row) => ({ actual: Math.min(1400, step(row.actual, 200)), area: 1, floor: 1 })],
    ["for predictions missing at random", (_, random) => (random.uniform() < 0.2 ? { predicted: "" } : {})],
    [
      "for a model that follows a useless column",
      ({ floor }, random) => ({ actual: random.normal(1200, 200), predicted: 1000 + 100 * floor, floor: 1 }),
    ],
  ])("%s", async (_, spoil) => {
    expect(causesIn(await modelWith(spoil))).toEqual([]);
  });
});

test.each([
  ["a bias on a trend is no echo", (at, random) => ({ actual: at + 20 + random.normal(), predicted: at + 10 })],
  ["too flat a trend is no ceiling", (at, random) => ({ actual: at + random.normal(), predicted: at / 3 })],
  [
    "a weak model of a cycle has no ceiling",
    (at, random) => ({ actual: 30 + 100 * Math.sin(at / 4) ** 4, predicted: 33 + random.normal() }),
  ],
])("%s", async (_, cellsAt) => {
  const random = seeded(1);
  const rows = times(200, (at) => ({ date: new Date(at * 864e5).toISOString().slice(0, 10), ...cellsAt(at, random) }));
  expect(causesIn(await modelOf(table(rows)))).toEqual([]);
});

test("the true mean of a rare event is not judged without its events", async () => {
  const random = seeded(2);
  const rows = times(20_000, () => {
    const predicted = 0.008 * Math.exp(random.normal(0, 0.7));
    return { actual: +(random.uniform() < predicted), predicted };
  });
  const { findings } = await modelOf(table(rows));
  expect(findings.filter(({ kind }) => kind !== "trait")).toEqual([]);
});

test("errors that only grow with the prediction are no fault", async () => {
  const { findings, verdict } = await modelWith(({ predicted }, random) => ({
    actual: predicted + (predicted / 200) ** 2 * random.normal(),
  }));
  expect(findings.map(({ kind }) => kind)).toContain("trait");
  expect(verdict).toMatch(/found no fault\.$/);
});
