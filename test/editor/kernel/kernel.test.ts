import { expect, test, vi } from "vitest";
import { evaluate, evaluateOutput, expectBoston, kernel, NOTEBOOK, run, sourceOf } from "./boston-kernel";
import { Evaluator } from "../../../src/engine/evaluator";
import { fetchFrame, listVariables } from "../../../src/extension/notebooks/kernel-requests";
import { openTable } from "../../../src/readers/open";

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

test.each([
  ["y, p.reset_index(drop=True)"],
  [
    "y.reset_index(drop=True).sample(frac=1, random_state=0), pd.Series(p.to_numpy()[np.random.RandomState(0).permutation(99)])",
  ],
])("a default index means position, in %s", async (pair) => {
  await run(`a, b = ${pair}`);
  const report = await evaluate("a", "b");
  expectBoston(report);
  expect(report.notes.join()).toMatch(/paired by position/);
});

test.each(["y, p", "y.reset_index(drop=True), p.reset_index(drop=True)"])(
  "both pairings are offered when the second of %s is sorted",
  async (pair) => {
    await run(`a, b = ${pair}; b = b.sort_values()`);
    const evaluator = new Evaluator(await sourceOf("a", "b"));
    const roles = { actual: "a", predicted: ["b"] };
    const byLabel = await evaluator.evaluate({ ...roles, pairing: "label" });
    expectBoston(byLabel);
    expect(byLabel.notes.join()).toMatch(/paired by label/);
    const byPosition = await evaluator.evaluate({ ...roles, pairing: "position" });
    // From scikit-learn.
    expect(byPosition.models[0].metrics.rmse.value).toBeCloseTo(13.025704245616, 9);
    await expect(evaluator.evaluate(roles)).rejects.toMatchObject({ question: { kind: "pairing" } });
  },
);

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
  await run(`globals()[${JSON.stringify(odd)}] = p; exec = display = json = None`);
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
  const report = await evaluateOutput(code);
  expectBoston(report);
  expect(report.notes).toEqual([expect.stringContaining("read from the kernel")]);
});

test("only the columns that the cell chose are used", async () => {
  expect((await evaluateOutput('df[["medv", "predicted"]].head()')).columns.all).toEqual(["medv", "predicted"]);
});

test("a result outlives its name, but a frame that has changed is not passed off as the cell's", async () => {
  expectBoston(await evaluateOutput("kept = df.copy()\nkept", "kept = None"));
  await expect(evaluateOutput("df.head()", "df = df.assign(predicted=p + 1)")).rejects.toThrow("no longer the one");
  await expect(evaluateOutput("print(df)", "df = pd.concat([df, df])")).rejects.toThrow("no longer the one");
});

test("a million rows cross", async () => {
  await run("y = pd.Series(np.arange(1e6) / 7); p = y.to_numpy() + np.tile([1.5, -1.5], 500_000)");
  const { rows, models } = await evaluate("y", "p");
  expect(rows.used).toBe(1_000_000);
  expect(models[0].metrics.rmse.value).toBeCloseTo(1.5, 9);
});

test("a frame that is many messages long arrives in order, though its pieces differ in kind", async () => {
  await run(`n = 600_000
big = pd.DataFrame({"id": np.append(np.arange(n - 1), 2**60 + 1), "day": pd.Timestamp("2024-01-01"), "actual": np.arange(n) / 4})
big.loc[n - 1, "day"] += pd.Timedelta(hours=6)
wordy = pl.DataFrame({"text": [f"{row:>20000}" for row in range(1000)], "row": range(1000)})`);
  expect(await (await openTable(await sourceOf("big"))).cells([1, 300_000, 599_999])).toEqual([
    ["1", "2024-01-01T00:00:00", "0.25"],
    ["300000", "2024-01-01T00:00:00", "75000"],
    ["1152921504606846977", "2024-01-01T06:00:00", "149999.75"],
  ]);
  expect(await (await openTable(await sourceOf("wordy"))).cells([999])).toEqual([["999".padStart(20_000), "999"]]);
});

test("a cancelled read asks for no more, and leaves nothing in the kernel", async () => {
  await run("big = np.ones((2_000_000, 2)); import gc, tracemalloc; tracemalloc.start()");
  const requests = vi.spyOn(kernel, "run");
  const cancel = new AbortController();
  const reading = fetchFrame(NOTEBOOK, { kind: "variables", names: ["big"] }, cancel.signal);
  cancel.abort();
  await expect(reading).rejects.toMatchObject({ name: "AbortError" });
  const { outputs } = await run("gc.collect(); print(tracemalloc.get_traced_memory()[0]); tracemalloc.stop()");
  expect(Number(outputs[0].text)).toBeLessThan(1e6);
  expect(requests).toHaveBeenCalledTimes(2);
  requests.mockRestore();
});

test("pieces from before and after a cell are not joined", async () => {
  await run("big = np.ones((1_000_000, 2))");
  const reading = expect(sourceOf("big")).rejects.toThrow("A cell ran");
  await run("big = big * 2");
  await reading;
});
