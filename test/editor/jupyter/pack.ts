import fs from "node:fs";
import path from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const MANIFEST = {
  publisher: "ms-toolsai",
  name: "jupyter",
  version: "0.0.0",
  engines: { vscode: "^1.95.0" },
  main: "extension.js",
  files: ["extension.js", "bridge.py"],
  activationEvents: ["onNotebook:jupyter-notebook"],
  contributes: {
    commands: [
      { command: "jupyter.manageAccessToKernels", title: "Manage Access To Jupyter Kernels" },
      { command: "jupyter.restartkernel", title: "Restart Kernel", category: "Jupyter" },
    ],
  },
};

/** Packages the stand-in for the Jupyter extension, and gives the package's path. */
export async function packJupyter(): Promise<string> {
  const cwd = path.resolve("out/jupyter");
  const packagePath = `${cwd}.vsix`;
  const entryPoints = ["test/editor/jupyter/extension.ts"];
  await build({ entryPoints, outdir: cwd, bundle: true, platform: "node", external: ["vscode"] });
  fs.copyFileSync("test/editor/jupyter/bridge.py", `${cwd}/bridge.py`);
  fs.writeFileSync(`${cwd}/package.json`, JSON.stringify(MANIFEST));
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
  return packagePath;
}
