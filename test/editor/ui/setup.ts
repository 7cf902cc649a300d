import type { TestProject } from "vitest/node";
import { startCodeServer } from "../driver/code-server";

declare module "vitest" {
  interface ProvidedContext {
    editorHost: string;
  }
}

/** One server, with the packaged extension installed, serves every UI test file. */
export default async function setup(project: TestProject): Promise<() => void> {
  const { host, stop } = await startCodeServer("residual-lens.vsix");
  project.provide("editorHost", host);
  return stop;
}
