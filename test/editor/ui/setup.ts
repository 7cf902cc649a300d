import type { TestProject } from "vitest/node";
import { startCodeServer } from "../driver/code-server";
import { packJupyter } from "../jupyter/pack";

declare module "vitest" {
  interface ProvidedContext {
    editorHost: string;
  }
}

/** One server, with the packaged extension and a stand-in for Jupyter's installed, serves every UI test file. */
export default async function setup(project: TestProject): Promise<() => void> {
  const { host, stop } = await startCodeServer("residual-lens.vsix", await packJupyter());
  project.provide("editorHost", host);
  return stop;
}
