import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, folderWith } from "../support/cli";
import { expectClose } from "../support/close";
import { FIXTURES } from "../support/evaluate";

// Each case gives a file, options, and the part of the JSON report that must match, or an exit code and a message.

const FOLDER = join(FIXTURES, "cases");
/** Lists whose items are matched by these fields, in any order. */
const KEYED = { models: ["name", "actual", "predicted"], coefficients: ["name"], comparisons: ["a", "b"] };

function expectPart(found, expected, path, tolerance) {
  const [key, label] = [path.at(-1), path.join(".")];
  if (path.at(-2) === "metrics") return expectClose(found ? found.value : "absent", expected, tolerance, label);
  if (key === "findings") return expect(found.map(({ id }) => id)).toEqual(expect.arrayContaining(expected));
  if (key === "notFindings") return expect(found.filter(({ id }) => expected.includes(id))).toEqual([]);
  if (expected === null || typeof expected !== "object") return expectClose(found, expected, tolerance, label);
  expect(found, label).toBeTruthy();
  if (key in KEYED) expect(found, label).toHaveLength(expected.length);
  for (const [field, part] of Object.entries(expected)) {
    const isSame = (item) => KEYED[key].every((name) => !(name in part) || part[name] === item[name]);
    expectPart(
      key in KEYED ? found.find(isSame) : found[field === "notFindings" ? "findings" : field],
      part,
      [...path, field],
      tolerance,
    );
  }
}

const decoded = (content) => (content.base64 ? Buffer.from(content.base64, "base64") : content);

function check(
  { file, text, base64, files, inScratch, command, tolerance },
  args,
  { exit = 0, message = "\\S", ...report },
) {
  const own = base64 ? { base64 } : text;
  const written = Object.entries({ ...files, ...(own !== undefined && { [file]: own }) });
  const cwd = folderWith(Object.fromEntries(written.map(([name, content]) => [name, decoded(content)])));
  const input = own === undefined && !inScratch ? join(FOLDER, file) : file;
  const { status, stdout, stderr } = cli([...(command ? [command] : []), input, "--format", "json", ...args], { cwd });
  expect(status, stderr).toBe(exit);
  if (exit !== 2) return expectPart(JSON.parse(stdout), { version: 1, ...report }, [], tolerance);
  expect(stdout).toBe("");
  expect(stderr).toMatch(new RegExp(message, "i"));
  expect(stderr).not.toMatch(/\n\s+at |unexpectedly/);
}

describe.each(readdirSync(FOLDER))("%s", (name) => {
  test.each(JSON.parse(readFileSync(join(FOLDER, name), "utf8")))("$name", (testCase) => {
    check(testCase, testCase.args ?? [], testCase.expect);
    if (testCase.ambiguous) check(testCase, [], { exit: 2, message: "--actual" });
  });
});
