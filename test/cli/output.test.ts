import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { cli, folderWith } from "../support/cli";
import { csv, referencePath } from "../support/evaluate";

const BOSTON = referencePath("boston-holdout.csv");
/** The errors of `good` are 1 and 1, and those of `poor` are 3 and 5. */
const TWO_MODELS = ["-", "--actual", "y", "--predicted", "good", "--predicted", "poor"];
const input = "y,good,poor\n0,1,3\n10,11,15\n";

test.each([
  ["mae<=4", 0],
  ["mae<4", 1],
  ["MAE >= 1", 0],
  ["mae>1", 1],
  ["bias>-4.5e0", 0],
  ["mape<1000%", 1],
  ["coverage>0", 1],
])("the gate %s exits with %i", (gate, status) => {
  expect(cli([...TWO_MODELS, "--require", gate], { input }).status).toBe(status);
});

test("a gate is judged for every model, and adds its metric to --metrics", () => {
  const args = [...TWO_MODELS, "--metrics", "rmse", "--require", "mae<2", "--format", "json"];
  const { stdout, stderr } = cli(args, { input });
  const gate = { metric: "mae", operator: "<", limit: 2 };
  expect(JSON.parse(stdout).gates).toEqual([
    { ...gate, model: "good", value: 1, passed: true },
    { ...gate, model: "poor", value: 4, passed: false },
  ]);
  expect(stderr).toBe('residual-lens: Gate failed: mae < 2, but for "poor" it is 4.000.\n');
});

test("a value that rounds to the wrong side of its limit is given in full", () => {
  expect(cli([BOSTON, "--require", "rmse>=4.589"]).stderr).toMatch(/it is 4\.58894782498\d+\./);
});

test.each([
  ["report.txt", /1 of 1 gate failed\n.*\n +rmse < 1 +predicted +4\.589 +FAILED/],
  ["report.JSON", /"passed": false/],
  ["report.md", /\| rmse &lt; 1 \| predicted \| 4\.589 \| FAILED \|/],
  ["report.html", /^<!DOCTYPE html>.*"passed":false/s],
  ["flagged.csv", /^model,line,row,actual,predicted,residual,z,flag\b.*\npredicted,76,75,50,/],
])("%s is written though a gate fails, and is the same each time", (name, content) => {
  const cwd = folderWith();
  const written = () => {
    expect(cli([BOSTON, "--require", "rmse<1", "--out", name], { cwd })).toMatchObject({ status: 1, stdout: "" });
    return readFileSync(join(cwd, name), "utf8");
  };
  const first = written();
  expect(first).toMatch(content);
  expect(written() === first).toBe(true);
  expect(readdirSync(cwd)).toEqual([name]);
});

test.each([
  [["--require", "rsme<5"], /rsme.*rmse/],
  [["--require", "rmse=5"], /--require takes/],
  [["--require", "rmse<"], /--require takes/],
  [["--require", "rmse<5%"], /not a percentage/],
  [["--out", "report.pdf"], /--format.*\.html/],
  [["--out", "absent/report.md"], /folder does not exist/],
  [["--out", "empty.csv"], /it is the input/],
  [["--truth", "truth.csv", "--out", "truth.csv"], /it is the input/],
  [["--format", "csv", "--metrics", "mae"], /--metrics/],
])("%j is refused before the input is read", (args, message) => {
  const cwd = folderWith({ "empty.csv": "", "truth.csv": "" });
  const { status, stdout, stderr } = cli(["empty.csv", ...args], { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(readdirSync(cwd)).toEqual(["empty.csv", "truth.csv"]);
});

test("the CSV has every flagged row, with whole cells that are no formulas", () => {
  // One row in ten is off by 10 and the rest by nothing, so each such row has a z of just under 3.
  const actual = Array.from({ length: 12_000 }, (_, row) => row);
  const predicted = actual.map((value) => value + (value % 10 === 0 ? 10 : 0));
  const note = `=${"x".repeat(300)}`;
  const table = csv({ actual, predicted, z: actual.map(() => -1), "@note": actual.map(() => note) });
  const { data } = Papa.parse(cli(["-", "--format", "csv"], { input: table }).stdout.trim(), { header: true });
  expect(data).toHaveLength(1200);
  expect(data.find(({ line }) => line === "12")).toMatchObject({
    actual: "10",
    residual: "-10",
    flag: "unusual",
    "z (source)": "-1",
    "'@note": `'${note}`,
  });
});
