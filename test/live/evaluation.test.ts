import { afterEach, describe, expect, test, vi } from "vitest";
import { csv, referenceText } from "../support/evaluate";
import { liveText } from "../support/live";
import { times } from "../support/random";

const modelsOf = ({ state }) => state.outcome.report.models;
const maeOf = ({ metrics }) => metrics.mae.value;

/** Each prediction is `error` too low. */
function table(error, rows = 20, more = {}) {
  const actual = times(rows, (row) => 100 + ((row * 37) % 101));
  return csv({
    actual,
    predicted: actual.map((value) => value - error),
    region: times(rows, (row) => (row % 2 ? "south" : "north")),
    ...more,
  });
}

async function opened(...args) {
  const live = liveText(...args);
  await live.evaluation.refresh();
  return live;
}

afterEach(() => void vi.useRealTimers());

describe("the last version's roles", () => {
  const [header, ...lines] = referenceText("boston-holdout.csv").trim().split("\n");
  const names = header.replaceAll('"', "").split(",");
  const rows = lines.map((line) => Object.fromEntries(line.split(",").map((cell, at) => [names[at], cell])));
  const boston = (columns) =>
    csv({
      ...Object.fromEntries(names.map((name) => [name, rows.map((row) => row[name])])),
      ...Object.fromEntries(Object.entries(columns).map(([name, make]) => [name, rows.map(make)])),
    });
  const followsLstat = (row, at) => Number(row.lstat) + (at % 2 ? 0.5 : -0.5);

  test.each([
    ["follows a feature", followsLstat],
    ["follows nothing", (_, at) => 500 + ((at * 37) % 101)],
  ])("hold when the new model %s", async (_, predicted) => {
    const { evaluation, rewrite } = await opened(boston({}));
    await rewrite(boston({ predicted }));
    const mae = rows.reduce((total, row, at) => total + Math.abs(row.medv - predicted(row, at)), 0) / rows.length;
    expect(modelsOf(evaluation)).toMatchObject([
      { actual: "medv", metrics: { mae: { value: expect.closeTo(mae, 9) } } },
    ]);
    expect(evaluation.state.previous[0].metrics.rmse.value).toBeCloseTo(4.589, 3);
    expect(evaluation.keptRoles).toEqual({ actual: "medv", predicted: ["predicted"] });
    expect(evaluation.state.choices).toEqual({});
  });

  test("make room for a new model, and for a renamed one", async () => {
    const { evaluation, rewrite } = await opened(boston({}));
    await rewrite(boston({ predicted: followsLstat, predicted_v2: (row) => Number(row.medv) + 1 }));
    expect(modelsOf(evaluation).map(({ actual, name }) => [actual, name])).toEqual([
      ["medv", "predicted"],
      ["medv", "predicted_v2"],
    ]);
    await rewrite(boston({ predicted: followsLstat }).replace("predicted", "forecast"));
    expect(modelsOf(evaluation)).toMatchObject([{ actual: "medv", name: "forecast" }]);
  });

  test("give way to the settings", async () => {
    let conventions = {};
    const { evaluation, rewrite } = await opened(boston({}), { conventions: () => conventions });
    await rewrite(boston({ predicted: followsLstat }));
    conventions = { actual: ["lstat"] };
    await evaluation.refresh();
    expect(modelsOf(evaluation)).toMatchObject([
      { actual: "lstat", metrics: { mae: { value: expect.closeTo(0.5, 9) } } },
    ]);
  });
});

test("a new column of dates, which reorders the same predictions, is not shown as a change in the model", async () => {
  const date = times(20, (row) => `2024-01-${10 + ((row * 7) % 20)}`);
  const { evaluation, rewrite } = await opened(table(1));
  await rewrite(table(1, 20, { date }));
  expect([evaluation.state.outcome.report.columns.order, evaluation.state.previous]).toEqual(["date", undefined]);
  await rewrite(table(2, 20, { date }));
  expect(evaluation.state.previous.map(maeOf)).toEqual([1]);
});

describe("a run that writes in batches", () => {
  test.each([
    ["as many rows as the last", [10, 20, 30]],
    ["more at once than the last had", [40, 50, 60]],
    ["past the rows of the last", [10, 30, 50, 70]],
  ])("ends compared with the last run, with %s", async (_, batches) => {
    const { evaluation, rewrite } = await opened(table(1, 30));
    for (const rows of batches) await rewrite(table(2, rows));
    expect(evaluation.state.previous).toMatchObject([{ rows: 30, metrics: { mae: { value: 1 } } }]);
  });

  test("is the last run for rows that are added much later, or by the next run", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { evaluation, rewrite } = await opened(table(1, 30));
    await rewrite(table(2, 40));
    vi.advanceTimersByTime(3_600_000);
    await rewrite(table(2, 50));
    expect(evaluation.state.previous[0].rows).toBe(40);
    await rewrite(table(3, 60));
    expect(evaluation.state.previous[0].rows).toBe(50);
  });
});

describe("choices", () => {
  const north = { filter: [{ column: "region", level: "north" }] };

  test("that are refused leave the report and the other choices as they were", async () => {
    const { evaluation, world } = await opened(table(1));
    await evaluation.choose(north);
    await evaluation.choose({ ...north, order: "region" });
    expect(evaluation.state).toMatchObject({
      choices: north,
      rejected: expect.stringMatching(/"region" holds neither dates nor numbers/),
    });
    expect([modelsOf(evaluation)[0].rows, world.remembered]).toEqual([10, north]);
    expect(world.everRemembered).toEqual([north]);
    await evaluation.choose({});
    expect(evaluation.state.rejected).toBeUndefined();
  });

  test("are forgotten without the roles that the table was picked with", async () => {
    const presets = { actual: "predicted", predicted: ["actual"] };
    const { evaluation } = liveText(table(1));
    evaluation.source.presets = presets;
    await evaluation.refresh();
    expect([modelsOf(evaluation)[0].actual, evaluation.state.choices]).toEqual(["predicted", {}]);
    await evaluation.choose({ actual: "actual", predicted: ["predicted"] });
    expect(modelsOf(evaluation)[0].actual).toBe("actual");
    await evaluation.choose({});
    expect(modelsOf(evaluation)[0].actual).toBe("predicted");
  });

  test("lapse one by one with their columns, and come back with them", async () => {
    const weighted = (error) => table(error, 20, { w: times(20, () => 2) });
    const { evaluation, rewrite } = await opened(weighted(1), { choices: { ...north, weight: "w" } });
    await rewrite(table(2));
    expect(evaluation.state.choices).toEqual(north);
    expect(evaluation.state.outcome.report.notes[0]).toMatch(/lacks a column chosen earlier \(w\)/);
    await rewrite(weighted(3));
    expect(evaluation.state.outcome.report.columns.weight).toBe("w");
  });

  test("keep a filter that matches no rows, and say that", async () => {
    const { evaluation, rewrite } = await opened(table(1), { choices: north });
    await rewrite(table(2).replaceAll("north", "east"));
    expect([maeOf(modelsOf(evaluation)[0]), evaluation.state.staleBecause]).toEqual([
      1,
      "No usable row has region = north. Remove the filter.",
    ]);
    await evaluation.retry();
    expect(evaluation.state).toMatchObject({ choices: north, outcome: { kind: "refusal" } });
  });
});

describe("a notebook's cell", () => {
  const cell = (id, error, source = `show(${id})`) => ({
    cell_type: "code",
    id,
    source,
    outputs: [{ output_type: "display_data", data: { "text/csv": table(error) } }],
  });
  const notebook = (...cells) => JSON.stringify({ cells, nbformat: 4 });

  test.each([
    ["its id", cell("b", 3, "edited")],
    ["its code", { ...cell("b", 3), id: "new" }],
  ])("is followed by %s when another is put above it", async (_, moved) => {
    const { evaluation, rewrite, world } = await opened(notebook(cell("a", 1), cell("b", 2)));
    await evaluation.choose({ cell: 2 });
    await rewrite(notebook(cell("z", 9), cell("a", 1), moved));
    expect([
      maeOf(modelsOf(evaluation)[0]),
      maeOf(evaluation.state.previous[0]),
      evaluation.state.choices.cell,
    ]).toEqual([3, 2, 3]);

    const reopened = await opened(notebook(moved, cell("z", 9), cell("a", 1)), { choices: world.remembered });
    expect(maeOf(modelsOf(reopened.evaluation)[0])).toBe(3);
  });

  test("that only moves is still compared with its last run", async () => {
    const { evaluation, rewrite } = await opened(notebook(cell("a", 1)));
    await rewrite(notebook(cell("a", 3)));
    await rewrite(notebook({ cell_type: "markdown", id: "m", source: "Results" }, cell("a", 3)));
    expect([maeOf(modelsOf(evaluation)[0]), maeOf(evaluation.state.previous[0])]).toEqual([3, 1]);
  });

  test("that was the only one is not swapped for another, nor compared with it", async () => {
    const { evaluation, rewrite } = await opened(notebook(cell("a", 1)));
    await rewrite(notebook(cell("b", 2)));
    expect([maeOf(modelsOf(evaluation)[0]), evaluation.state.staleBecause]).toEqual([
      1,
      expect.stringMatching(/no longer in the notebook/),
    ]);
    await evaluation.retry();
    expect([maeOf(modelsOf(evaluation)[0]), evaluation.state.previous]).toEqual([2, undefined]);
  });

  test("that an earlier release remembered by its number opens", async () => {
    const { evaluation } = await opened(notebook(cell("a", 1), cell("b", 2)), { choices: { cell: 2 } });
    expect(maeOf(modelsOf(evaluation)[0])).toBe(2);
  });
});
