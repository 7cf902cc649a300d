import { Linter } from "eslint";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";
import rule from "../../scripts/no-import-cycle";
import { folderWith } from "../support/cli";

function messagesFor(files) {
  const cwd = folderWith(files);
  const config = {
    files: ["*.ts"],
    languageOptions: { parser: typescript.parser },
    plugins: { local: { rules: { cycle: rule } } },
    rules: { "local/cycle": "error" },
  };
  const file = join(cwd, "a.ts");
  return new Linter({ cwd }).verify(readFileSync(file, "utf8"), config, file).map(({ message }) => message);
}

test("a cycle is found through types and lazy imports", () => {
  const files = { "a.ts": 'import "./b";', "b.ts": 'import type { C } from "./c";', "c.ts": 'void import("./a");' };
  expect(messagesFor(files)).toEqual(["Import cycle: b.ts → c.ts → a.ts."]);
});

test("two ways to one file are no cycle", () => {
  expect(messagesFor({ "a.ts": 'import "./b"; import "./c";', "b.ts": 'import "./c";', "c.ts": "" })).toEqual([]);
});
