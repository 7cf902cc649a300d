import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeEach, expect, vi } from "vitest";
import type { Uri } from "vscode";
import type { Choices } from "../../../src/core/choices/choices";
import { InputError } from "../../../src/core/report/outcome";
import type { Report } from "../../../src/core/report/report";
import { Evaluator } from "../../../src/engine/evaluator";
import { fetchWhole } from "../../../src/extension/notebooks/fetch-whole";
import { fetchFrame } from "../../../src/extension/notebooks/kernel-requests";
import type { NotebookCell } from "../../../src/readers/notebook/cell";
import { makeFolder, removeFolder } from "../driver/folders";
import { itemsOf, MAX_MESSAGE_BYTES, PythonKernel } from "../jupyter/python-kernel";

// Gives a test file a real kernel, in which each test starts with the Boston hold-out as `df`, `y` and `p`.

vi.mock("../../../src/extension/notebooks/jupyter", () => ({
  NoKernelError: class extends Error {},
  runPython: async (_: Uri, code: string) => {
    const items = (await kernel.run(code, { inHistory: false })).outputs.flatMap(itemsOf);
    for (const { data } of items) expect(data.length).toBeLessThan(MAX_MESSAGE_BYTES);
    return items;
  },
}));

export const NOTEBOOK = {} as Uri;
const reference = (name: string) => fs.readFileSync(`test/fixtures/reference/${name}`, "utf8");
export const BOSTON_RMSE = JSON.parse(reference("expected.json"))["boston-holdout.csv"].metrics.rmse;
const folder = makeFolder({ "boston.csv": reference("boston-holdout.csv") });
export const kernel = new PythonKernel(path.resolve("test/editor/jupyter/bridge.py"), folder);

afterAll(async () => {
  await kernel.stop();
  removeFolder(folder);
});

beforeEach(() =>
  run(`%reset -f
import numpy as np, pandas as pd, polars as pl
df = pd.read_csv("boston.csv", index_col=0, float_precision="round_trip")
y, p = df.medv, df.predicted
pd.set_option("display.float_format", None)`).then(() => {}),
);

export async function run(code: string) {
  const reply = await kernel.run(code);
  expect(reply.outputs.filter(({ type }) => type === "error")).toEqual([]);
  return reply;
}

export const sourceOf = async (...names: string[]) =>
  ({ kind: "kernel", frame: await fetchFrame(NOTEBOOK, { kind: "variables", names }) }) as const;
export const evaluate = async (...names: string[]) =>
  new Evaluator(await sourceOf(...names)).evaluate(
    names.length === 2 ? { actual: names[0], predicted: [names[1]] } : {},
  );
export const expectBoston = (report: Report) =>
  expect(report.models[0].metrics.rmse.value).toBeCloseTo(BOSTON_RMSE, 12);

/** Runs a cell. Gives a way to evaluate it as the editor does, which keeps a frame that it has fetched. */
export async function runCell(code: string): Promise<(choices?: Choices) => Promise<Report>> {
  const { count, outputs } = await run(code);
  const kinds = { execute_result: "result", stream: "printed", display_data: "display" } as const;
  const cells: NotebookCell[] = [
    {
      number: 1,
      marks: [],
      code,
      language: "python",
      outputs: outputs.map(({ type, data, text }) => ({
        kind: kinds[type as keyof typeof kinds],
        data: data ?? { "text/plain": text },
      })),
    },
  ];
  let evaluator = new Evaluator({ kind: "cells", cells });
  return (choices = {}) =>
    evaluator.evaluate(choices).catch(async (error) => {
      if (!(error instanceof InputError) || error.question?.kind !== "cut") throw error;
      evaluator = new Evaluator({
        kind: "cells",
        cells,
        wholeFrame: await fetchWhole(NOTEBOOK, error.question, count),
      });
      return evaluator.evaluate(choices);
    });
}

/** Runs a cell, then `later`, and evaluates the first. */
export async function evaluateOutput(code: string, later = "pass"): Promise<Report> {
  const evaluateCell = await runCell(code);
  await run(later);
  return evaluateCell();
}
