import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import type { Uri } from "vscode";
import type { Report } from "../../../src/core/report";
import { Evaluator } from "../../../src/engine/evaluator";
import { fetchFrame, listVariables } from "../../../src/extension/notebooks/kernel-requests";
import type { NotebookCell } from "../../../src/readers/notebook/cell";
import { openTable } from "../../../src/readers/open";
import { makeFolder, removeFolder } from "../driver/folders";
import { itemsOf, PythonKernel } from "../jupyter/python-kernel";

vi.mock("../../../src/extension/notebooks/jupyter", () => ({
  runPython: async (_: Uri, code: string) => (await kernel.run(code, { inHistory: false })).outputs.flatMap(itemsOf),
}));

const NOTEBOOK = {} as Uri;
const reference = (name: string) => fs.readFileSync(`test/fixtures/reference/${name}`, "utf8");
const BOSTON_RMSE = JSON.parse(reference("expected.json"))["boston-holdout.csv"].metrics.rmse;
const folder = makeFolder({ "boston.csv": reference("boston-holdout.csv") });
const kernel = new PythonKernel(path.resolve("test/editor/jupyter/bridge.py"), folder);

afterAll(async () => {
  await kernel.stop();
  removeFolder(folder);
});

beforeEach(() =>
  run(`%reset -f
import numpy as np, pandas as pd, polars as pl
df = pd.read_csv("boston.csv", index_col=0, float_precision="round_trip")
y, p = df.medv, df.predicted`).then(() => {}),
);

async function run(code: string) {
  const reply = await kernel.run(code);
  expect(reply.outputs.filter(({ type }) => type === "error")).toEqual([]);
  return reply;
}

const sourceOf = async (...names: string[]) =>
  ({ kind: "kernel", frame: await fetchFrame(NOTEBOOK, { kind: "variables", names }) }) as const;
const evaluate = async (...names: string[]) =>
  new Evaluator(await sourceOf(...names)).evaluate(
    names.length === 2 ? { actual: names[0], predicted: [names[1]] } : {},
  );
const expectBoston = (report: Report) => expect(report.models[0].metrics.rmse.value).toBeCloseTo(BOSTON_RMSE, 12);

/** Runs a cell whose output is cut, then `later`, and evaluates the cell with the kernel's help. */
async function evaluateCutOutput(code: string, later = "pass"): Promise<Report> {
  const { count, outputs } = await run(code);
  await run(later);
  const kinds = { execute_result: "result", stream: "printed", display_data: "display" } as const;
  const cells: NotebookCell[] = [
    {
      number: 1,
      code,
      language: "python",
      outputs: outputs.map(({ type, data, text }) => ({
        kind: kinds[type as keyof typeof kinds],
        data: data ?? { "text/plain": text },
      })),
    },
  ];
  const { question } = await new Evaluator({ kind: "cells", cells }).evaluate({}).catch((error) => error);
  const result = question.isResult ? count : undefined;
  const wholeFrame = await fetchFrame(NOTEBOOK, { kind: "output", result, name: question.variable });
  return new Evaluator({ kind: "cells", cells, wholeFrame }).evaluate({});
}

test("frames and vectors are listed, and nothing else", async () => {
  await run(`frame = pl.DataFrame({"a": [1], "b": [2]}); column = np.zeros((7, 1)); values = [1.5, 2]
cube = np.zeros((2, 2, 2)); words = ["a"]; empty = []; scalar = np.array(1); _hidden = [1]; loop = []; loop.append(loop)`);
  const listed = (await listVariables(NOTEBOOK)).map(({ name, type, length, isTable }) => [
    name,
    type,
    length,
    isTable,
  ]);
  expect(listed).toEqual([
    ["df", "pandas DataFrame", 99, true],
    ["y", "pandas Series", 99, false],
    ["p", "pandas Series", 99, false],
    ["frame", "polars DataFrame", 1, true],
    ["column", "numpy ndarray", 7, false],
    ["values", "list", 2, false],
  ]);
});

test.each([
  ["df", "370"],
  ['df.convert_dtypes(dtype_backend="numpy_nullable")', "370"],
  ["df.astype(object)", "370"],
  ['df.set_index("chas", append=True)', "370, 1"],
  ['pl.DataFrame(df.to_dict("list"))', undefined],
])("the frame %s crosses at full precision", async (code, label) => {
  await run(`table = ${code}`);
  const report = await evaluate("table");
  expectBoston(report);
  expect([report.models[0].outliers?.rows[0].label, report.notes]).toEqual([label, []]);
});

test.each([
  "p.to_numpy().reshape(-1, 1)",
  "p.tolist()",
  "[[value] for value in p]",
  "[np.array([value]) for value in p]",
  "pl.Series(p.to_numpy())",
  "p.to_frame()",
  "p.to_numpy().astype('>f8')",
])("a Series pairs with %s", async (code) => {
  await run(`other = ${code}`);
  expectBoston(await evaluate("y", "other"));
});

test("Series with the same labels are aligned, and others paired by position, with a note", async () => {
  await run("shuffled = p.sort_values(); renumbered = p.reset_index(drop=True)");
  for (const [name, note] of [
    ["shuffled", /aligned by label/],
    ["renumbered", /paired by position/],
  ] as const) {
    const report = await evaluate("y", name);
    expectBoston(report);
    expect(report.notes.join()).toMatch(note);
  }
});

test("what cannot be paired is refused with its cause", async () => {
  await run("short = p[:40]; matrix = np.zeros((99, 2))");
  await expect(evaluate("y", "short")).rejects.toThrow("y has 99 values and short has 40");
  await expect(evaluate("y", "matrix")).rejects.toThrow("shape (99, 2)");
  await expect(evaluate("y", "gone")).rejects.toThrow("no variable gone");
});

test("dates arrive as ISO text, ids exactly, and gaps as blanks", async () => {
  await run(`times = pd.to_datetime(["1969-12-31 06:30", None])
a = pd.DataFrame({"time": times, "zoned": times.tz_localize("Etc/GMT-1"), "id": [2**60 + 1, 0], "text": ["é<b>", None],
    "count": pd.array([1, None]), "kind": pd.Categorical(["x", None])}, index=pd.period_range("2024-01", periods=2, freq="M"))
b = pl.DataFrame({"day": [times[0].date(), None], "count": [1, None], "text": ["x", None]})`);
  const [pandas, polars] = [await openTable(await sourceOf("a")), await openTable(await sourceOf("b"))];
  expect(await pandas.cells([0, 1])).toEqual([
    ["2024-01-01", "1969-12-31T06:30:00", "1969-12-31T05:30:00Z", "1152921504606846977", "é<b>", "1", "x"],
    ["2024-02-01", "", "", "0", "", "", ""],
  ]);
  expect(await polars.cells([0, 1])).toEqual([
    ["1969-12-31", "1", "x"],
    ["", "", ""],
  ]);
});

test("reading changes nothing in the kernel, and a name stays a name", async () => {
  const odd = `it's "odd"\n\\ é`;
  await run(`globals()[${JSON.stringify(odd)}] = p[::-1]; exec = display = json = None`);
  const state = async () => {
    const code = "print(sorted(globals()), len(In), len(Out), df.to_json(), y.to_json(), p.to_json())";
    return (await kernel.run(code, { inHistory: false })).outputs;
  };
  const before = await state();
  await listVariables(NOTEBOOK);
  expect((await openTable(await sourceOf("y", odd))).names[0]).toBe("y");
  await expect(evaluate("df.head()")).rejects.toThrow("no variable df.head()");
  expect(await state()).toEqual(before);
});

test.each([
  "df",
  "print(df)",
  "df.head(20)",
  "df.head(70)",
  "display(df.sample(5).round(1))",
  'df.sort_values("medv").tail().style.format(precision=0)',
  'pd.DataFrame({"actual": y, "predicted": p})',
  'frame = pl.DataFrame(df.to_dict("list"))\nframe',
])("the whole frame behind %j is read", async (code) => {
  const report = await evaluateCutOutput(code);
  expectBoston(report);
  expect(report.notes).toEqual([expect.stringContaining("read from the kernel")]);
});

test("only the columns that the cell chose are used", async () => {
  expect((await evaluateCutOutput('df[["medv", "predicted"]].head()')).columns.all).toEqual(["medv", "predicted"]);
});

test("a result outlives its name, but a frame that has changed is not passed off as the cell's", async () => {
  expectBoston(await evaluateCutOutput("kept = df.copy()\nkept", "kept = None"));
  await expect(evaluateCutOutput("df.head()", "df = df.assign(predicted=p + 1)")).rejects.toThrow("no longer the one");
  await expect(evaluateCutOutput("print(df)", "df = pd.concat([df, df])")).rejects.toThrow("no longer the one");
});

test("a million rows cross", async () => {
  await run("y = pd.Series(np.arange(1e6) / 7); p = y.to_numpy() + np.tile([1.5, -1.5], 500_000)");
  const { rows, models } = await evaluate("y", "p");
  expect(rows.used).toBe(1_000_000);
  expect(models[0].metrics.rmse.value).toBeCloseTo(1.5, 9);
});
