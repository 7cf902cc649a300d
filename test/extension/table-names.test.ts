import fs from "node:fs";
import { expect, test } from "vitest";
import type { Uri } from "vscode";
import { isSurelyTable, mayBeTable } from "../../src/extension/sources/table-names";

const { menus } = JSON.parse(fs.readFileSync("package.json", "utf8")).contributes;

function isOffered(menu: string, name: string): boolean {
  const { when } = menus[menu].find(({ command }: { command: string }) => command === "residualLens.evaluate");
  const [, pattern, flags] = /resourceFilename =~ \/(.*)\/(\w*)/.exec(when) ?? [];
  return new RegExp(pattern, flags).test(name);
}

test.each([
  ["a.csv", true, true],
  ["A.TSV", true, true],
  ["a.v2.Tab.GZ", true, true],
  ["a.snappy.parquet", true, true],
  ["a.parq", true, true],
  ["A.PQ", true, true],
  ["a.txt", true, false],
  ["a.DAT.gz", true, false],
  ["a.tar.gz", false, false],
  ["a.gz", false, false],
  ["a.csv.bak", false, false],
  ["csv", false, false],
])("the code and the menus agree on %s", (name, whenAsked, unasked) => {
  const uri = { scheme: "file", path: `/data.csv/${name}` } as Uri;
  const asked = [mayBeTable(uri), isOffered("explorer/context", name), isOffered("editor/title/context", name)];
  expect(asked).toEqual([whenAsked, whenAsked, whenAsked]);
  expect([isSurelyTable(uri), isOffered("editor/title", name)]).toEqual([unasked, unasked]);
});
