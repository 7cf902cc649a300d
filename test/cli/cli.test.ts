import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { cli, folderWith } from "../support/cli";
import { referencePath, referenceText } from "../support/evaluate";

const BOSTON = referencePath("boston-holdout.csv");

test("prints the published Boston figures as text", () => {
  const { status, stdout, stderr } = cli([BOSTON]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/RMSE +4\.589/);
  expect(stdout).toMatch(/MAPE +17\.11%/);
  expect(stdout).toMatch(/R² +0\.7573/);
  expect(stdout).toMatch(/\n +76 .* 3\.71\n/);
});

test("a file, its gzip and standard input give the same bytes", () => {
  const text = referenceText("boston-holdout.csv");
  const cwd = folderWith({ "packed.csv.gz": gzipSync(text) });
  const plain = cli([BOSTON, "--format", "json"]).stdout;
  expect(JSON.parse(plain).rows.used).toBe(99);
  expect(cli(["packed.csv.gz", "--format", "json"], { cwd }).stdout).toBe(plain);
  expect(cli(["-", "--format", "json"], { input: text }).stdout).toBe(plain);
  expect(readFileSync(join(cwd, "packed.csv.gz"))).toEqual(gzipSync(text));
});

test("--metrics gives those metrics and nothing else", () => {
  const [model] = JSON.parse(cli([BOSTON, "--metrics", "mae, RMSE", "--format", "json"]).stdout).models;
  expect(Object.keys(model.metrics)).toEqual(["mae", "rmse"]);
  expect(Object.keys(model.metrics.mae)).toEqual(["value"]);
  expect(model.outliers).toBeUndefined();
});

test("--help and --version", () => {
  expect(cli(["--help"]).stdout).toContain("--predicted COL");
  expect(cli(["--version"]).stdout).toBe(`${version}\n`);
});

test.each([
  [[], /No file/],
  [["absent.csv"], /does not exist/],
  [[BOSTON, "--colour"], /--colour.*--help/],
  [[BOSTON, "--predictors", "many"], /--predictors.*whole number/],
  [[BOSTON, "--format", "pdf"], /--format.*text, json/],
  [[BOSTON, "--metrics", "rsme"], /rsme.*rmse/],
])("refuses %j", (args, message) => {
  const { status, stdout, stderr } = cli(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
});

test("a question lists the candidates and the options that answer it", () => {
  const { stderr } = cli(["-"], { input: "first try,b\n1.5,1.25\n2,2.5\n4,3.5\n" });
  expect(stderr).toMatch(/first try +1\.5 +2 +4/);
  expect(stderr).toMatch(/--actual .*--predicted /);
  expect(stderr).toContain("'first try'");
  expect(stderr).toContain("--truth FILE");
});

test("escape codes in a header do not reach the terminal", () => {
  const { stdout } = cli(["-"], { input: "actual,predicted \x1b[2J\n1,2\n3,5\n" });
  expect(stdout).toContain("predicted \ufffd[2J");
  expect(stdout).not.toContain("\x1b");
});
