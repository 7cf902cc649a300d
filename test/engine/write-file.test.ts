import { linkSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/report/outcome";
import { checkOutput, writeOutput } from "../../src/engine/files/write-file";
import { folderWith } from "../support/cli";

test.each([
  ["text", "é,1\n"],
  ["bytes", Buffer.from("é,1\n")],
  ["chunks", ["é", Buffer.from(",1\n")]],
])("writes %s, and leaves no other file", async (_, content) => {
  const folder = folderWith({ "out.csv": "older and longer" });
  await writeOutput(join(folder, "out.csv"), content, []);
  expect(readFileSync(join(folder, "out.csv"), "utf8")).toBe("é,1\n");
  expect(readdirSync(folder)).toEqual(["out.csv"]);
});

test("a failure part way keeps the older file", async () => {
  const folder = folderWith({ "out.csv": "older" });
  function* chunks() {
    yield "a start";
    throw new InputError("The rest is gone.");
  }
  await expect(writeOutput(join(folder, "out.csv"), chunks(), [])).rejects.toThrow("The rest is gone.");
  expect(readFileSync(join(folder, "out.csv"), "utf8")).toBe("older");
  expect(readdirSync(folder)).toEqual(["out.csv"]);
});

test.skipIf(process.platform === "win32")("a private file stays private", async () => {
  const path = join(folderWith(), "out.csv");
  writeFileSync(path, "older", { mode: 0o600 });
  await writeOutput(path, "newer", []);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test.skipIf(process.platform === "win32").each([
  ["in.csv", /it is the input/],
  ["parts/../in.csv", /it is the input/],
  ["symbolic.csv", /it is the input/],
  ["hard.csv", /it is the input/],
  ["parts/new.csv", /inside the input/],
  ["linked-parts/new.csv", /inside the input/],
  ["other", /it is a folder/],
  ["absent/new.csv", /its folder does not exist/],
  ["plain.txt/new.csv", /its folder does not exist/],
])("refuses %s", async (name, message) => {
  const folder = folderWith({ "in.csv": "data", "plain.txt": "" });
  const at = (path) => `${folder}/${path}`;
  for (const subfolder of ["parts", "other"]) mkdirSync(at(subfolder));
  symlinkSync(at("in.csv"), at("symbolic.csv"));
  symlinkSync(at("parts"), at("linked-parts"));
  linkSync(at("in.csv"), at("hard.csv"));
  const inputs = [at("in.csv"), at("parts")];
  await expect(checkOutput(at(name), inputs)).rejects.toThrow(message);
  await expect(writeOutput(at(name), "report", inputs)).rejects.toThrow(InputError);
  expect(readFileSync(at("in.csv"), "utf8")).toBe("data");
  expect(readdirSync(at("parts"))).toEqual([]);
});

test("an abort after the last chunk keeps the older file", async () => {
  const folder = folderWith({ "out.csv": "older" });
  const controller = new AbortController();
  function* chunks() {
    yield "all of it";
    controller.abort();
  }
  await expect(writeOutput(join(folder, "out.csv"), chunks(), [], controller.signal)).rejects.toThrow(/aborted/);
  expect(readFileSync(join(folder, "out.csv"), "utf8")).toBe("older");
  expect(readdirSync(folder)).toEqual(["out.csv"]);
});
