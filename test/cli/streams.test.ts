import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readdirSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { cli, DIST, folderWith } from "../support/cli";
import { csv } from "../support/evaluate";

const CLI = join(DIST, "cli.js");
const isWindows = process.platform === "win32";
/** Its MAE is 1. */
const TABLE = "actual,predicted\n0,1\n10,11\n20,19\n";

function shell(script, files = {}) {
  const cwd = folderWith({ "p.csv": TABLE, ...files });
  const env = { ...process.env, NODE: process.execPath, CLI, SHELL: "/bin/sh" };
  const result = spawnSync("sh", ["-c", script.replace("lens", '"$NODE" "$CLI"')], { cwd, env, encoding: "utf8" });
  return { ...result, read: (name) => readFileSync(join(cwd, name), "utf8") };
}

describe.skipIf(!existsSync("/dev/full"))("a full disk", () => {
  test.each(["p.csv", "p.csv --require 'mae<1'", "--help", "--version"])("under %s exits with 2", (args) => {
    const { status, stderr } = shell(`lens ${args} > /dev/full`);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^residual-lens: .*the disk is full.*\n$/);
  });

  test.each([
    ["p.csv --require 'mae<2'", 0],
    ["p.csv --require 'mae<1'", 1],
    ["absent.csv", 2],
    ["p.csv > /dev/full", 2],
  ])("under standard error leaves the code of %s at %i", (args, status) => {
    expect(shell(`lens ${args} 2> /dev/full`).status).toBe(status);
  });
});

describe.skipIf(isWindows)("in a shell", () => {
  test.each(["p.csv --format json >", "--help >", "p.csv --out"])(
    "%s a file that is cut short exits with 2",
    (args) => {
      const { status, stderr } = shell(`ulimit -f 1; lens ${args} report.json`);
      expect(status).toBe(2);
      expect(stderr).toMatch(/^residual-lens: .*size limit.*\n$/);
    },
  );

  // The page is larger than a pipe's buffer.
  test.each([
    ["mae<2", /^0\n$/],
    ["mae<1", /^residual-lens: Gate failed.*\n1\n$/],
  ])("a closed pipe keeps the code of %s", (gate, errors) => {
    expect(shell(`(lens p.csv --format html --require '${gate}'; echo $? >&2) | head -n 1`).stderr).toMatch(errors);
  });

  test("a slow reader gets the whole report", () => {
    expect(shell("lens p.csv --format html | (sleep 1; tail -n 1)").stdout).toBe("</html>\n");
  });

  test("an input that the shell has emptied is named as such", () => {
    expect(shell("lens p.csv > p.csv").stderr).toMatch(/redirected to the input, which is now empty/);
  });
});

test.each([
  [["-", "--out", "p.csv"], "r", "pipe", /it is the input/],
  [["p.csv"], "pipe", "a", /redirected to the input/],
  [["-"], "r", "a", /redirected to the input/],
  [["other.csv", "--truth", "p.csv"], "pipe", "a", /redirected to the input/],
  [["fit", "other.csv", "--target", "actual", "--save-predictions", "p.csv"], "pipe", "a", /the same file/],
])("%j with p.csv as a standard stream (%s, %s) leaves it alone", (args, input, output, message) => {
  const cwd = folderWith({ "p.csv": TABLE, "other.csv": TABLE });
  const stdio = [input, output, "pipe"].map((how) => (how === "pipe" ? how : openSync(join(cwd, "p.csv"), how)));
  const { status, stderr } = cli(args, { cwd, stdio });
  for (const stream of stdio) if (stream !== "pipe") closeSync(stream);
  expect([status, readFileSync(join(cwd, "p.csv"), "utf8")]).toEqual([2, TABLE]);
  expect(stderr).toMatch(message);
});

test.each([
  ["an uncaught error", 'setImmediate(() => { throw new Error("lost"); });'],
  ["an unhandled rejection", 'setImmediate(() => Promise.reject(new Error("lost")));'],
  ["work that never ends", "process.stdin[Symbol.asyncIterator] = () => ({ next: () => new Promise(() => {}) });"],
])("%s exits with 2", (_, fault) => {
  const cwd = folderWith({ "fault.cjs": fault });
  const args = ["--require", "./fault.cjs", CLI, "-"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, input: TABLE, encoding: "utf8" });
  expect(status).toBe(2);
  expect(stderr).toMatch(/^residual-lens: The evaluation stopped unexpectedly.*\n$/);
});

// Other systems' `script` takes other options.
describe.skipIf(process.platform !== "linux" || spawnSync("script", ["--version"]).error)("control characters", () => {
  const NAME = "a\x1b[31mb\x9b2Jc\u202ed\x07e\x7ff";
  const actual = Array.from({ length: 50 }, (_, row) => row);
  const files = { "t.csv": csv({ actual, [NAME]: actual.map((value) => (value === 7 ? 100 : value)) }), name: NAME };
  const command = 'lens t.csv --actual actual --predicted "$(cat name)"';
  const onTerminal = (options) =>
    shell(`script -qec '${command} ${options}' /dev/null`, files)
      .stdout.replaceAll("\r\n", "\n")
      .replace(/\r.\[K(\w+… \d+%)?/g, "");

  test.each([
    ...["text", "csv", "json", "markdown", "html"].map((format) => `--format ${format}`),
    '--require "mae<0" --out r.json',
    '--where "$(cat name)x=1"',
  ])("do not reach a terminal under %s", (options) => {
    const shown = onTerminal(options);
    expect(shown).toContain("2Jc");
    expect(shown).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  });

  test("are escaped in JSON on a terminal", () => {
    expect(JSON.parse(onTerminal("--format json")).models[0].name).toBe(NAME);
  });

  test("are kept in a pipe and in a file", () => {
    expect(shell(`${command} --format csv | cat`, files).stdout).toContain(NAME);
    expect(shell(`${command} --format csv > out`, files).read("out")).toContain(NAME);
  });
});

describe.skipIf(isWindows)("an interrupt", () => {
  function start(args, cwd) {
    const child = spawn(process.execPath, args, { cwd });
    onTestFinished(() => void child.kill("SIGKILL"));
    return child;
  }

  test.each(["SIGINT", "SIGTERM", "SIGHUP"] as const)("%s during a save leaves only the older file", async (signal) => {
    const x = Array.from({ length: 200_000 }, (_, row) => row);
    const cwd = folderWith({ "in.csv": csv({ x, y: x.map((value) => value + (value % 7)) }), "out.csv": "older" });
    const child = start([CLI, "fit", "in.csv", "--target", "y", "--save-predictions", "out.csv"], cwd);
    const watcher = watch(cwd, (_, name) => name?.endsWith(".tmp") && child.kill(signal));
    const ending = await once(child, "exit").finally(() => watcher.close());
    expect(ending).toEqual([null, signal]);
    expect(readdirSync(cwd)).toEqual(["in.csv", "out.csv"]);
    expect(readFileSync(join(cwd, "out.csv"), "utf8")).toBe("older");
  });

  test("ends a computation that never yields", async () => {
    const stall = 'process.stdin[Symbol.asyncIterator] = () => { require("fs").writeSync(1, "busy"); for (;;); };';
    const child = start(["--require", "./stall.cjs", CLI, "-", "--out", "r.md"], folderWith({ "stall.cjs": stall }));
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  });
});
