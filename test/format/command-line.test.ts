import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseCommand } from "../../src/cli/arguments";
import { parseCondition } from "../../src/core/choices/conditions";
import { commandArguments } from "../../src/format/command-line";
import { shellAt, shellLine } from "../../src/format/shell";
import { DIST, folderWith } from "../support/cli";

test.each([
  { actual: "-y", predicted: ["a b", "--c"], predictors: 0, decimal: ",", key: "id", cell: 2, baseline: true },
  { split: null, modelColumn: "m", order: null, series: "s", weight: "w", decimal: ".", leaveOut: [3, 17] },
  {
    filter: [
      { column: "region", level: "" },
      { column: "a", level: "x=y" },
      { column: "age", above: -1.5 },
      { column: "age", atMost: 1e21 },
    ],
  },
])("the parser reads back %j", (choices) => {
  const { files, truth, options } = parseCommand(commandArguments(["a.csv", "b.csv"], "-t.csv", choices));
  expect([files, truth]).toEqual([["a.csv", "b.csv"], "-t.csv"]);
  const filter = options.where?.map((text) => parseCondition(text, ["region", "a", "age"]));
  expect({ ...options, where: undefined, filter }).toEqual(choices);
});

test("a fit leaves out the choices that it does not use", () => {
  const fit = { target: "y", features: ["a", "b"], testShare: 0, seed: 7 };
  expect(parseCommand(commandArguments(["fit"], undefined, { fit, actual: "y", baseline: true }))).toEqual(
    expect.objectContaining({ files: ["./fit"], options: { fit } }),
  );
});

test.skipIf(process.platform === "win32")("a POSIX shell runs the line", () => {
  const [actual, file] = ["it's $HOME `x` *", "-my data.csv"];
  const cwd = folderWith({ [file]: `${actual},p;q,age\n1,4,20\n2,6,30\n9,0,80\n` });
  const choices = { actual, predicted: ["p;q"], order: null, filter: [{ column: "age", above: 10, atMost: 30 }] };
  const words = [process.execPath, join(DIST, "cli.js"), ...commandArguments([file], undefined, choices)];
  const { stdout } = spawnSync(`${shellLine(words, "POSIX")} --format json`, { cwd, shell: true, encoding: "utf8" });
  expect(JSON.parse(stdout).models).toMatchObject([{ actual, rows: 2, metrics: { mae: { value: 3.5 } } }]);
});

test("PowerShell gets its own quoting", () => {
  const words = ["data\\a.csv", "--actual", "it's ‘$x’", "a,b", "@p", "007", "1kb", "12", "--split="];
  expect(shellLine(words, "PowerShell")).toBe(
    "data\\a.csv --actual 'it''s ‘‘$x’’' 'a,b' '@p' '007' '1kb' 12 '--split='",
  );
});

test.each([
  ["C:\\Program Files\\PowerShell\\7\\pwsh.exe", "PowerShell"],
  ["C:\\Windows\\System32\\WindowsPowerShell\\v1.0\\powershell.exe", "PowerShell"],
  ["C:\\Program Files\\Git\\bin\\bash.exe", "POSIX"],
  ["/bin/zsh", "POSIX"],
])("%s is %s", (path, shell) => expect(shellAt(path)).toBe(shell));
