import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseCommand } from "../../src/cli/arguments";
import { ROLE_NAMES, ROLES } from "../../src/core/choices/roles";
import { SHARED_LENGTH } from "../../src/core/data/memory";
import { Evaluator } from "../../src/engine/evaluator";
import { commandArguments } from "../../src/format/command-line";
import { DIST, folderWith } from "../support/cli";
import { expectClose } from "../support/close";
import { evaluate } from "../support/evaluate";
import { seeded, times } from "../support/random";
import { table } from "../support/table";

/** A cell for each way of reading a role. No name here is guessed. */
const CELLS = {
  labels: (row) => `k${row % 3}`,
  ids: (row) => `k${row % 997}`,
  steps: (row) => 1 + (row % 5),
  splits: (row) => (row % 50 === 0 ? 0 : 1),
  times: (row) => (row * 7919) % 100_003,
  weights: (row) => 1 + (row % 4),
};

function tableFor(role, rows, models) {
  const random = seeded(rows);
  const cellAt = CELLS[ROLES[role].readAs];
  const name = ROLES[role].readAs === "splits" ? "was_it_test" : "extra";
  const header = [name, "actual", ...times(models, (model) => `pred_${model}`), "pred_0_lower", "pred_0_upper"];
  const lines = times(rows, (row) => {
    const y = random.uniform(50, 90);
    const cells = [y, ...times(models, () => y + random.normal(0.5, 2 + (row % 3))), y - random.uniform(-1, 9), y + 4];
    return [cellAt(row), ...cells.map((value) => value.toFixed(2))].join();
  });
  const path = join(folderWith({ "t.csv": `${header}\n${lines.join("\n")}\n` }), "t.csv");
  return { source: { kind: "file", path }, name };
}

describe.each(ROLE_NAMES)("the role %s", (role) => {
  test.each([
    ["passes", Math.round(1.05 * SHARED_LENGTH), 1],
    ["models", 60_000, 3],
  ])("gives the same report when threads share the %s", { timeout: 60_000 }, async (_, rows, models) => {
    const { source, name } = tableFor(role, rows, models);
    const options = { [role]: name, expectsPlots: true };
    const threaded = new Evaluator(source, DIST);
    const report = await threaded.evaluate(options);
    threaded.dispose();
    expect(report.columns[role]).toBe(name);
    const plain = new Evaluator(source);
    expect(report).toEqual(await plain.evaluate(options));
    if (report.columns.modelColumn || models === 1) return;
    // One small model is never copied into a job, so this also checks what a job is given.
    const alone = await plain.evaluate({ ...options, predicted: ["pred_0"] });
    expect(report.models[0].metrics).toEqual(alone.models[0].metrics);
  });

  test("survives Copy as Command", () => {
    for (const choice of ["a column", null])
      expect(parseCommand(commandArguments(["t.csv"], undefined, { [role]: choice })).options[role]).toBe(choice);
  });
});

describe("several columns", () => {
  // Each series rises by its own step, and every error is 1.
  const rows = [1, 2].flatMap((store) =>
    ["tea", "jam"].flatMap((item, at) =>
      [
        [2020, 1],
        [2019, 12],
        [2020, 2],
        [2019, 11],
      ].map(([year, month]) => {
        const actual = 100 + (store + 2 * at) * (12 * (year - 2019) + month);
        return { store, item, year, month, actual, predicted: actual - 1 };
      }),
    ),
  );
  const text = table(rows);
  const options = { series: "store,item", order: "year, month" };

  test("make one series and one order", async () => {
    const { columns, models } = await evaluate(text, options);
    expect(columns).toMatchObject({ series: "store,item", order: "year,month" });
    expectClose(models[0].metrics.mase.value, (1 / 1 + 1 / 2 + 1 / 3 + 1 / 4) / 4);
  });

  test("give each series a filter that selects it", async () => {
    const { groups } = (await evaluate(text, options)).models[0].series;
    const { filter } = groups.find(({ label }) => label === "store = 2 and item = jam");
    expectClose((await evaluate(text, { ...options, filter })).models[0].metrics.mase.value, 1 / 4);
  });

  test("are refused by the name of the one that is missing", async () => {
    await expect(evaluate(text, { series: "store,sku" })).rejects.toThrow('There is no column "sku"');
  });

  test("do not hide a column with a comma in its name", async () => {
    const { series } = (await evaluate(text.replace("item", '"store,year"'), { series: "store,year" })).models[0];
    expect(series.groups).toHaveLength(2);
  });
});
