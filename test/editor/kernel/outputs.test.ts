import { beforeEach, expect, test } from "vitest";
import type { Report } from "../../../src/core/report/report";
import { BOSTON_RMSE, evaluateOutput, expectBoston, run, runCell } from "./boston-kernel";

/** scikit-learn's RMSE on these rows of the 99. */
const RMSE = { "20:": 4.915781341, "-24:": 4.2220448596, ":70": 4.3553930675, "10:90": 4.8341801284, ":": BOSTON_RMSE };
const ROWS = { "20:": 79, "-24:": 24, ":70": 70, "10:90": 80, ":": 99 };

function expectRows({ rows, models }: Report, slice: keyof typeof RMSE): void {
  expect(rows.used).toBe(ROWS[slice]);
  expect(models[0].metrics.rmse.value).toBeCloseTo(RMSE[slice], 5);
}

beforeEach(async () => {
  await run(`df = df[["medv", "predicted"]]; split, end = 20, 70
polars = pl.DataFrame(df.to_dict("list")); dated = df.set_axis(pd.date_range("2019-12-12", periods=99))`);
});

test.each(
  (
    [
      ["df.iloc[split:]", "20:"],
      ["df[20:].round(6)", "20:"],
      ['df.iloc[split:][["medv", "predicted"]].reset_index(drop=True)', "20:"],
      ['dated.loc["2020":]', "20:"],
      ["df[-24:]", "-24:"],
      ["df.iloc[:end]", ":70"],
      ["df[10:90]", "10:90"],
      ["polars[split:]", "20:"],
      ["polars[-24:]", "-24:"],
      ["polars.slice(10, 80)", "10:90"],
    ] as const
  ).flatMap(([code, rows]) => [code, `display(${code})`, `print(${code})`].map((shown) => [shown, rows] as const)),
)("%s is scored on the rows %s", async (code, rows) => {
  expectRows(await evaluateOutput(code, "split = end = 3"), rows);
});

test.each(["df[:70]", "print(df[:70])", "first = polars[:70]\nfirst"])(
  "%j is asked about, and each answer holds",
  async (code) => {
    const evaluate = await runCell(code);
    for (const slice of ["rows", "whole", "rows"] as const) {
      const report = await evaluate({ slice });
      expectRows(report, slice === "rows" ? ":70" : ":");
      expect(report.notes[0]).toMatch(slice === "rows" ? "the table to score" : "a preview");
    }
    await expect(evaluate()).rejects.toMatchObject({ question: { kind: "slice" } });
  },
);

test("a long tail is asked about", async () => {
  const evaluate = await runCell("df.tail(24)");
  await expect(evaluate()).rejects.toMatchObject({ question: { kind: "slice" } });
  expectRows(await evaluate({ slice: "rows" }), "-24:");
});

test.each([
  ["df[20:].head()", "pass"],
  ["print(df[20:])", "df = df.assign(predicted=p + 1)"],
  ["print(polars[20:])", "polars = pl.concat([polars, polars])"],
  ['p = df.sample(10)\np["error"] = p.medv - p.predicted\np', "pass"],
  ['a, b = y[:10], p[:10]\npd.DataFrame({"actual": a, "predicted": b})', "pass"],
  [
    'print("   actual  predicted")\nfor i in range(min(10, len(y))):\n    print(f"{y.iloc[i]:9.2f}{p.iloc[i]:11.2f}")',
    "pass",
  ],
])("%j is not scored on other rows, after %j", async (code, later) => {
  await expect(evaluateOutput(code, later)).rejects.toThrow(/No variable is known|could not be placed/);
});

test.each([
  'pd.set_option("display.float_format", "{:,.2f}".format)\nprint(results)',
  'pd.set_option("display.float_format", "{:,.2f}".format)\nresults.head()',
  'results.head().style.format("${:,.0f}")',
  'results.head().style.format("{:.1%}")',
  'results.head().style.format(thousands=".", decimal=",", precision=2)',
  'results.head().style.format(thousands=" ", decimal=",", precision=1)',
  'results.head().style.format({"predicted": "{:.1f} kg"})',
  'results.head().style.format({"predicted": lambda value: f"${value / 1000:.1f}k"})',
  'results.head().style.format(lambda value: f"({-value:,.1f})" if value < 0 else f"{value:.3e}")',
  "results = results.astype(object)\nresults.head()",
])("the formatted cells of %j are checked against the kernel", async (code) => {
  await run("results = df * 1000 - 25_000");
  const evaluate = await runCell(code);
  expect((await evaluate()).models[0].metrics.rmse.value).toBeCloseTo(1000 * BOSTON_RMSE, 6);
  await expect(evaluateOutput(code, "results = results.assign(predicted=results.predicted + 200)")).rejects.toThrow(
    "no longer",
  );
});

test("cells that hide their values match no frame, and blanks match only blanks", async () => {
  await expect(evaluateOutput('df.head().style.format({"predicted": lambda _: "high"})')).rejects.toThrow(
    "format hides",
  );
  expectBoston(await evaluateOutput('df = df.assign(extra=np.nan)\ndf.head().style.format(na_rep="–")'));
});
