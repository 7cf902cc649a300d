import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Evaluator } from "../../src/engine/evaluator";
import { readIpynb } from "../../src/readers/notebook/ipynb";
import { inMemory } from "../../src/readers/bytes/bytes";
import { openTable } from "../../src/readers/open";
import { cli } from "../support/cli";
import { evaluate, FIXTURES, REFERENCE, referencePath } from "../support/evaluate";

const BOSTON_RMSE = REFERENCE["boston-holdout.csv"].metrics.rmse;
const pathOf = (language) => join(FIXTURES, "notebooks", `${language}.ipynb`);
const savedCells = (language) => JSON.parse(readFileSync(pathOf(language), "utf8")).cells;
const numberOf = (language, id) => savedCells(language).findIndex((cell) => cell.id === id) + 1;
const notebookOf = (...ids) =>
  JSON.stringify({ cells: ids.map((id) => savedCells("python")[numberOf("python", id) - 1]) });

/** One cell of a fixture, perhaps changed. */
function sourceOf(language, id, change = (cell) => cell) {
  const cell = readIpynb(inMemory(readFileSync(pathOf(language))))[numberOf(language, id) - 1];
  return { kind: "cells" as const, cells: [change(cell)] };
}
const reportOf = (language, id, change?) => new Evaluator(sourceOf(language, id, change)).evaluate({});
const refusalOf = (language, id, change?) => reportOf(language, id, change).catch((error) => error);
const only = (type) => (cell) => ({
  ...cell,
  outputs: cell.outputs.map((o) => ({ ...o, data: { [type]: o.data[type] } })),
});

describe("a whole table", () => {
  test.each([
    ...["whole", "printed", "printed-wrapped", "styler", "schema", "csv", "csv-printed"].map((id) => [
      "python",
      id,
      "370",
    ]),
    ...["polars", "polars-printed", "json", "json-printed"].map((id) => ["python", id, undefined]),
    ...["whole", "printed", "printed-wrapped"].map((id) => ["r", id, "370"]),
    ["r", "tibble", undefined],
    ["r", "tibble-printed", "75"],
  ])("%s %s is scored", async (language, id, label) => {
    const { rows, models, notes } = await reportOf(language, id);
    expect([rows.used, models[0].actual, models[0].predicted]).toEqual([99, "medv", "predicted"]);
    expect(models[0].metrics.rmse.value).toBeCloseTo(BOSTON_RMSE, 4);
    const worst = models[0].outliers.rows[0];
    expect([worst.row, worst.label, worst.line]).toEqual([75, label, undefined]);
    expect(notes.join()).toMatch(/may be rounded/);
  });

  test.each([
    "small",
    "small-head",
    "small-after-head",
    "small-printed",
    "small-titled",
    "small-printed-second",
    "small-no-index",
  ])("%s is scored", async (id) => {
    const { columns, models } = await reportOf("python", id);
    expect([columns.all, models[0].metrics.rmse.value]).toEqual([["Actual Price", "Predicted Price"], 1.5]);
  });

  test.each(["dated", "dated-printed"])("%s has its index as a column, and its text as text", async (id) => {
    const table = await openTable(sourceOf("python", id));
    expect(table.names).toEqual(["day", "Actual Price", "Predicted Price", "note"]);
    expect(await table.cells([1, 2])).toEqual([
      ["2024-01-02 06:00:00", "20", "18.5", "..."],
      ["2024-01-03 06:00:00", "30", "31.5", "<i>"],
    ]);
  });

  test.each(["levels", "levels-printed", "levels-styled"])("%s has its levels joined", async (id) => {
    const table = await openTable(sourceOf("python", id));
    expect(table.names).toEqual(["region", "shop", "price actual", "price predicted"]);
    expect(table.locate(3)).toEqual({ row: 4, label: "south, 2" });
  });

  test("printed text is read across the pieces that it came in", async () => {
    const inPieces = (cell) => {
      const text = cell.outputs[0].data["text/plain"];
      return {
        ...cell,
        outputs: [text.slice(0, 500), text.slice(500)].map((piece) => ({
          kind: "printed",
          data: { "text/plain": piece },
        })),
      };
    };
    expect((await reportOf("python", "printed", inPieces)).rows.used).toBe(99);
  });

  test("printed text is not read without one of its pieces", async () => {
    const lacking = (cell) => ({
      ...cell,
      outputs: [...cell.outputs, { kind: "printed", data: {}, refusals: ["Lost."] }],
    });
    expect((await refusalOf("python", "printed", lacking)).message).toMatch(/not read in full\. Lost/);
  });
});

describe("a cut table", () => {
  test.each([
    ["python", "cut", "10 of 99 rows", "df"],
    ["python", "cut-printed", "10 of 99 rows", "df"],
    ["python", "cut-expression", "10 of 99 rows", undefined],
    ["python", "cut-columns", "4 of 10 columns", "wide"],
    ["python", "cut-no-shape", "only 10 of its table's rows", "df"],
    ["python", "cut-styler", "only 20 of its table's rows", "df"],
    ["python", "cut-polars", "10 of 99 rows", "polars"],
    ["python", "cut-polars-printed", "10 of 99 rows", "polars"],
    ["python", "cut-schema", "60 of 99 rows", "df"],
    ["python", "head", "only 20 rows", "df"],
    ["python", "head-of-cut", "only 10 rows", "df"],
    ["python", "head-displayed", "only 5 rows", "df"],
    ["python", "head-printed", "only 5 rows", "df"],
    ["python", "head-styled", "only 8 rows", "df"],
    ["python", "head-polars", "only 5 rows", "polars"],
    ["python", "head-formatted", "only 5 rows", undefined],
    ["python", "tail", "only 5 rows", "df"],
    ["python", "sample", "only 7 rows", "df"],
    ["python", "loop", "only 10 rows", undefined],
    ["r", "cut", "60 of 99 rows", "df"],
    ["r", "cut-tibble", "60 of 99 rows", "tbl"],
    ["r", "cut-tibble-printed", "10 of 99 rows", "tbl"],
    ["r", "cut-printed", "10 of 99 rows", "df"],
    ["r", "head", "only 6 rows", "df"],
    ["r", "head-piped", "only 12 rows", "tbl"],
    ["r", "slice", "only 20 rows", "df"],
  ])("%s %s shows %s", async (language, id, shows, variable) => {
    const { message, question } = await refusalOf(language, id);
    expect(message).toContain(`shows ${shows}`);
    expect([question.kind, question.variable]).toEqual(["cut", variable]);
  });

  test("a data resource alone is cut at its limit, and not past it", async () => {
    const alone = only("application/vnd.dataresource+json");
    expect((await refusalOf("python", "cut-schema", alone)).question.kind).toBe("cut");
    expect((await reportOf("python", "schema", alone)).rows.used).toBe(99);
  });

  test.each([
    ["python", "head", 'df.to_csv("predictions.csv")'],
    ["python", "head-polars", 'polars.write_csv("predictions.csv")'],
    [
      "python",
      "cut-expression",
      'pd.DataFrame({"actual": df.medv, "predicted": df.predicted}).to_csv("predictions.csv")',
    ],
    ["r", "head-piped", 'write.csv(tbl, "predictions.csv")'],
  ])("%s %s can be saved", async (language, id, code) => {
    expect((await refusalOf(language, id)).question.saveCode).toBe(code);
  });
});

describe("the code behind 20 rows with no mark", () => {
  const withCode = (code) => (cell) => ({ ...cell, code });

  test.each([
    ["df[:20]", "df"],
    ["df.loc[:92]", "df"],
    ["df.slice(0, 20)", "df"],
    ["df[300:].head(20)", undefined],
    ["df.head(n)", "df"],
    ["df.head(n=20).round(2)", "df"],
    ['df[["medv", "predicted"]].sort_values("medv").tail(20)', "df"],
    ['(\n  df\n  .nlargest(20, "medv")\n)', "df"],
    ["(df.head(20)).style", "df"],
    ["df \\\n  .sample(frac=0.2)", "df"],
    ["top = df.head(20)\ntop", "df"],
    ["df.head(30).dropna()", undefined],
    ["df = df.head(20); df", undefined],
    ["df[df.medv > 10].head(20)", undefined],
    ['df.groupby("town").head(2)', undefined],
    ["some = df.sample(20)\nsome", "df"],
    ["df.iloc[range(20)]", "df"],
    ["pd.concat([df.head(10), df.tail(10)])", undefined],
    ["def show(d):\n    return d.head(20)\nshow(df)", undefined],
    ["load().head(20)", undefined],
    ['pd.DataFrame({"a": y[:20], "p": p[:20]})', undefined],
    ['p = df.sample(20)\np["error"] = p.medv - p.predicted\np', undefined],
    ["p = df.head(20)\nq = p.assign(error=1)\nq.round(2)", undefined],
    ['a = y[:20]\nb = p[:20]\nboth = pd.DataFrame({"a": a, "p": b})\nboth', undefined],
    ['a, b = y.iloc[:20], p[0:20]\npd.DataFrame({"a": a, "p": b})', undefined],
    ["rows = []\nfor i in range(min(20, n)):\n    rows.append((y[i], p[i]))\npd.DataFrame(rows)", undefined],
    ["pd.DataFrame([(y[i], p[i]) for i in range(min(len(y), 20))])", undefined],
    ['at = np.random.choice(len(y), size=20)\npd.DataFrame({"a": y[at], "p": p[at]})', undefined],
  ])("%j takes a part", async (code, variable) => {
    const { question } = await refusalOf("python", "head", withCode(code));
    expect([question.kind, question.variable, question.isResult]).toEqual(["cut", variable, false]);
  });

  test.each([
    "df  # not df.head(20)",
    "df.head(50)",
    "df[:50]",
    "df.head()\ndf",
    "df.iloc[:, 0:2]",
    "df[::-1]",
    "df.sample(frac=1)",
    'df.rename(columns={"a.head(20)": "b[:20]"})',
    "test = df[400:]\ntest",
    'pd.DataFrame({"a": y[split:], "p": p[:, 0]})',
    "heads.overhead",
    "df[-20:]  # the end",
    "df.loc[3:92]",
    "df.iloc[split:]",
    "df[:-79]",
    "df.slice(79)",
    "df.tail(-79)",
    "top = df.head(20)\ndf",
    "p = df.head(20)\np = df\np",
    "for epoch in range(20):\n    model.fit(x[batch])\ndf",
  ])("%j is whole", async (code) => {
    expect((await reportOf("python", "head", withCode(code))).rows.used).toBe(20);
  });

  test.each([
    "df[:n]",
    'pd.DataFrame({"a": y[:n], "p": p[:n]})',
    "p = df.sample(n)\np",
    "p = df.head(30)\np = p.dropna()\np",
  ])("%j could be either", async (code) => {
    expect((await refusalOf("python", "head", withCode(code))).question.kind).toBe("slice");
  });
});

test.each(["series", "unaligned", "broken-numbers", "describe", "describe-polars", "correlations", "setup"])(
  "%s is no table to score",
  async (id) => {
    expect((await refusalOf("python", id)).message).toMatch(/shows no table/);
  },
);

describe("a saved notebook", () => {
  test("its one table of predictions is found among others, on standard input", () => {
    const { status, stdout } = cli(["-"], { input: notebookOf("setup", "features", "describe", "whole") });
    expect(status).toBe(0);
    expect(stdout).toMatch(/RMSE\s+4\.589/);
    expect(stdout).toContain("as cell 4 displays");
  });

  test("--cell chooses among several, which are listed without it", () => {
    const asked = cli(["-"], { input: notebookOf("cut", "features", "small") });
    expect([asked.status, asked.stdout]).toEqual([2, ""]);
    expect(asked.stderr).toMatch(/--cell 1 +medv and predicted \(10 of 99 rows\)\n +--cell 3 .*\(4 rows\)/);
    const chosen = cli([pathOf("python"), "--cell", String(numberOf("python", "small")), "--format", "json"]);
    expect(JSON.parse(chosen.stdout).models[0].metrics.rmse.value).toBe(1.5);
  });

  test("--slice settles a slice that could be a preview", () => {
    const [whole] = JSON.parse(notebookOf("whole")).cells;
    const input = JSON.stringify({ cells: [{ ...whole, source: "df[:99]" }] });
    expect(cli(["-"], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/99 rows[^]*--slice rows/),
    });
    expect(cli(["-", "--slice", "rows"], { input }).stdout).toMatch(/4\.589[^]*As you chose|As you chose[^]*4\.589/);
    expect(cli(["-", "--slice", "whole"], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("df.to_csv"),
    });
  });

  test("a cut table exits 2, naming its rows and the way to save it", () => {
    const { status, stdout, stderr } = cli(["-"], { input: notebookOf("setup", "cut") });
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/10 of 99 rows[^]*df\.to_csv/);
  });

  test.each([
    [notebookOf("setup", "series"), {}, /No cell/],
    [notebookOf("setup", "small"), { cell: 9 }, /Cell 9 shows no table/],
    [notebookOf("small").slice(0, 200), {}, /not valid JSON/],
    ['{"nbformat": 3, "worksheets": []}', {}, /nbformat 4/],
    ['{"cells": [null, {"outputs": [1, {"data": {"text/html": 5}}]}]}', {}, /shows no table/],
    [readFileSync(referencePath("boston-holdout.csv")), { cell: 1 }, /not a notebook/],
  ])("unusable input %# is explained", async (content, options, message) => {
    await expect(evaluate(content, options)).rejects.toThrow(message);
  });
});
