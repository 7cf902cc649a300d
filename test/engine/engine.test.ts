import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Engine } from "../../src/engine/worker/engine";
import { Evaluator } from "../../src/engine/evaluator";
import { DIST, folderWith } from "../support/cli";
import { referencePath } from "../support/evaluate";
import { seeded, times } from "../support/random";

function engineFor(path, worker = join(DIST, "worker.js")) {
  const engine = new Engine(worker, { kind: "file", path });
  onTestFinished(() => engine.dispose());
  return engine;
}

test("the latest of several requests is the one that queries answer for", async () => {
  const engine = engineFor(referencePath("diabetes-models.csv"));
  const outcomes = await Promise.all(
    ["pred_ridge", "pred_forest", "pred_knn"].map((name) => engine.evaluate({ predicted: [name] })),
  );
  expect(outcomes.at(-1).report.models.map(({ name }) => name)).toEqual(["pred_knn"]);
  const { points } = await engine.query({ kind: "scatter", plot: "run", model: 0, robust: false });
  expect(points[0].predicted).toBe(197.8);
});

test("cancelling settles the evaluation, and the next one works", async () => {
  const engine = engineFor(referencePath("boston-holdout.csv"));
  const cancelled = engine.evaluate({});
  engine.dispose();
  expect(await cancelled).toEqual({ kind: "cancelled" });
  expect(await engine.query({ kind: "histogram", model: 0 })).toBeNull();
  expect((await engine.evaluate({})).report.rows.used).toBe(99);
});

test("a worker that dies gives a message, and the next evaluation works", async () => {
  const worker = join(folderWith({ "worker.js": "process.exit(7);" }), "worker.js");
  const engine = engineFor(referencePath("boston-holdout.csv"), worker);
  expect((await engine.evaluate({})).message).toMatch(/stopped unexpectedly.*7/);
  writeFileSync(worker, `require(${JSON.stringify(join(DIST, "worker.js"))});`);
  expect((await engine.evaluate({})).report.rows.used).toBe(99);
});

test("a large file that is rewritten or deleted is never mixed with what was read", async () => {
  const table = (value) => `actual,predicted,other\n${`1,2,${value}\n2,2,${value}\n`.repeat(400_000)}50,2,${value}\n`;
  const path = join(folderWith({ "large.csv": table(3) }), "large.csv");
  const engine = engineFor(path);
  const choices = { actual: "actual", predicted: ["predicted"] };
  await engine.evaluate(choices);
  const flags = { kind: "flags", model: 0, threshold: 3, robust: false, limit: 5 };
  expect((await engine.query(flags)).rows).toMatchObject([{ line: 800_002, cells: ["3"] }]);

  writeFileSync(path, table(4));
  expect((await engine.query(flags)).rows).toMatchObject([{ line: 800_002, cells: [] }]);
  expect((await engine.evaluate({ ...choices, predicted: ["other"] })).message).toMatch(/changed/);
  rmSync(path);
  expect((await engine.evaluate({ ...choices, predicted: ["other"] })).message).toMatch(/does not exist/);
});

test("a worker is used again after a small table, which the next one sees nothing of, but not after a large one", async () => {
  const folder = folderWith({
    "worker.js": `require("node:fs").appendFileSync(__dirname + "/starts", "+"); require(${JSON.stringify(join(DIST, "worker.js"))});`,
    "first.csv": "actual,predicted\n1,2\n5,6\n",
    "second.csv": "actual,predicted\n1,4\n5,8\n9,12\n",
    "large.csv": `actual,predicted\n${"1,3\n5,7\n".repeat(150_000)}`,
  });
  const seen = [];
  for (const name of ["first.csv", "second.csv", "large.csv", "first.csv"]) {
    const engine = engineFor(join(folder, name), join(folder, "worker.js"));
    const { report } = await engine.evaluate({});
    const { rows } = await engine.query({ kind: "scatter", plot: "fit", model: 0, robust: false });
    engine.dispose();
    seen.push([report.models[0].metrics.mae.value, rows, readFileSync(join(folder, "starts"), "utf8")]);
  }
  expect(seen).toEqual([
    [1, 2, "+"],
    [3, 3, "+"],
    [2, 300_000, "+"],
    [1, 2, "++"],
  ]);
});

test("a kept worker holds neither the last table's helpers nor a large file that it was joined to", async () => {
  const note = (name) => `require("node:fs").appendFileSync(__dirname + "/log", "${name} ");`;
  const folder = folderWith({
    "worker.js": `${note("worker")}
      const { Worker } = require("node:worker_threads");
      const { terminate } = Worker.prototype;
      Worker.prototype.terminate = function () { ${note("helper-ended")} return terminate.call(this); };
      require(${JSON.stringify(join(DIST, "worker.js"))});`,
    "models.csv": `actual,pred_a,pred_b,pred_c\n${"1,2,3,5\n5,7,4,6\n9,8,7,9\n".repeat(17_000)}`,
    "few.csv": "id,prediction\nk1,2\nk2,5\n",
    "truth.csv": `id,price\n${times(900_000, (row) => `k${row},${row % 9}\n`).join("")}`,
  });
  const file = (name) => ({ kind: "file", path: join(folder, name) });
  const named = (name) => ({ name, source: file(name) });
  const joined = { kind: "joined", predictions: [named("few.csv")], truth: named("truth.csv") };
  for (const source of [file("models.csv"), joined, file("few.csv")]) {
    const engine = new Engine(join(folder, "worker.js"), source);
    await engine.evaluate({});
    engine.dispose();
  }
  const log = readFileSync(join(folder, "log"), "utf8").trim().split(" ");
  expect(log.filter((entry) => entry === "worker")).toHaveLength(2);
  expect(log.includes("helper-ended")).toBe(availableParallelism() > 1);
});

describe("every core gives the same report and plots as one, for", () => {
  const random = seeded(1);
  const number = () => random.uniform(1, 99).toFixed(1);
  const shop = () => random.pick(["north", '"south,\nfar"', "east"]);
  const withSegment = (models) => () => {
    const [where, actual] = [shop(), Number(number())];
    const guesses = times(models, () => (actual + random.normal(0, where === "east" ? 9 : 2)).toFixed(1));
    return `${where},${number()},${actual},${guesses}\n`;
  };
  test.each([
    ["two million rows", "actual,predicted", () => `${number()},${number()}\n`, 40, {}],
    ["a sample of other columns", "shop,size,actual,predicted", withSegment(1), 6, {}, ["shop"]],
    ["several models", "shop,size,actual,pred_a,pred_b,pred_c,pred_d", withSegment(4), 1, {}, ["shop"]],
    ["a fit", "shop,size,price,guide", withSegment(1), 10, { fit: { target: "price" } }, ["shop"]],
  ])("%s", async (_, header, row, repeats, options, segmentColumns) => {
    const path = join(
      folderWith({ "large.csv": `${header}\n${times(50_001, row).join("").repeat(repeats)}` }),
      "large.csv",
    );
    const [threaded, alone] = [engineFor(path), new Evaluator({ kind: "file", path })];
    const { report } = await threaded.evaluate(options);
    expect(report).toEqual(await alone.evaluate(options));
    for (const { segments } of report.models) expect(segments[0]?.columns).toEqual(segmentColumns);
    const query = { kind: "scatter", plot: "fit", model: 0, robust: false };
    expect(await threaded.query(query)).toEqual(await alone.query(query));
  });
});
