import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Engine } from "../../src/engine/engine";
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

test("two million rows give the same report and plots on every core as on one", async () => {
  const random = seeded(1);
  const row = () => `${random.uniform(1, 99).toFixed(1)},${random.uniform(1, 99).toFixed(1)}\n`;
  const path = join(
    folderWith({ "large.csv": `actual,predicted\n${times(50_001, row).join("").repeat(40)}` }),
    "large.csv",
  );
  const [threaded, alone] = [engineFor(path), new Evaluator({ kind: "file", path })];
  expect((await threaded.evaluate({})).report).toEqual(await alone.evaluate({}));
  const query = { kind: "scatter", plot: "fit", model: 0, robust: false };
  expect(await threaded.query(query)).toEqual(await alone.query(query));
});
