import path from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { makeFolder, removeFolder } from "../driver/folders";
import { runSuite } from "../driver/run-suite";

test("the suite passes in the extension host", async () => {
  const outfile = path.resolve("out/host-suite.js");
  await build({
    entryPoints: ["test/editor/host/suite.ts"],
    outfile,
    bundle: true,
    platform: "node",
    external: ["vscode"],
  });
  const folder = makeFolder();
  onTestFinished(() => removeFolder(folder));

  expect(await runSuite({ extensionDevelopmentPath: path.resolve("."), extensionTestsPath: outfile, folder })).toBe(0);
});
