import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, folderWith } from "../support/cli";
import { referenceText } from "../support/evaluate";

const BOSTON = referenceText("boston-features.csv");
const FIT = ["fit", "boston.csv", "--target", "medv"];

test("the text shows the fit, and the saved predictions give the same RMSE", () => {
  const cwd = folderWith({ "boston.csv": BOSTON });
  const { stdout } = cli([...FIT, "--save-predictions", "saved.csv"], { cwd });
  expect(stdout).toMatch(/rm +3\.499 +0\.4514 +2\.553 +7\.75 +< 0\.0001 +\*\*\* +1\.91/);
  expect(stdout).toContain("F 83.68 on 13 and 393 degrees of freedom");
  expect(cli(["saved.csv"], { cwd }).stdout).toContain("RMSE is 4.589");
});

test.each([
  [[...FIT, "--save-predictions", "./boston.csv"], /it is the input/],
  [[...FIT, "--save-predictions", "a.csv", "--out", "a.csv"], /the same file/],
  [[...FIT, "--test-share", "20"], /from 0 to under 1/],
  [[...FIT, "--predicted", "rm"], /--predicted is not for/],
  [["boston.csv", "--target", "medv"], /--target is only for/],
  [["fit", "boston.csv"], /--target medv/],
  [["boston.csv"], /residual-lens fit FILE --target COL/],
])("%j is refused, and writes nothing", (args, message) => {
  const cwd = folderWith({ "boston.csv": BOSTON });
  expect(cli(args, { cwd })).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual(["boston.csv"]);
  expect(readFileSync(join(cwd, "boston.csv"), "utf8")).toBe(BOSTON);
});
