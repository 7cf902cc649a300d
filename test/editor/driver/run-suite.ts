import { downloadAndUnzipVSCode, runTests } from "@vscode/test-electron";
import { openBrowser } from "./browser";
import { startCodeServer } from "./code-server";
import { until } from "./until";

const SUITE_TIMEOUT = 300_000;
const CHATTER =
  /^(Resolv\w+ connection token|Creating a socket|\[reconnection-|\[Service Worker]|.* builtin extensions)/;

/** All are absolute paths. */
export interface Suite {
  extensionDevelopmentPath: string;
  /** A module that exports `run()`. */
  extensionTestsPath: string;
  folder: string;
}

/** Runs a suite in the extension host of a real VS Code, and gives its exit code. */
export async function runSuite(suite: Suite): Promise<number> {
  const vscodeExecutablePath = process.env.CODE_SERVER ? undefined : await downloadDesktop();
  if (!vscodeExecutablePath) return runInCodeServer(suite);
  return runTests({ ...suite, vscodeExecutablePath, launchArgs: [suite.folder, "--disable-extensions"] });
}

function downloadDesktop(): Promise<string | undefined> {
  return downloadAndUnzipVSCode().catch((error: Error) => {
    console.log(`VS Code could not be downloaded (${error.message}), so code-server is used.`);
    return undefined;
  });
}

async function runInCodeServer({ folder, ...paths }: Suite): Promise<number> {
  const { page, close } = await openBrowser();
  let server;
  try {
    const { host } = (server = await startCodeServer());
    let exitCode: number | undefined;
    // The workbench calls these two when it runs a suite.
    await page.exposeFunction("codeAutomationExit", (code: number) => (exitCode = code));
    await page.exposeFunction("codeAutomationLog", (_level: string, args: string[]) => {
      if (!CHATTER.test(args[0])) console.log(...args);
    });
    const payload = Object.entries(paths).map(([name, path]) => [name, `vscode-remote://${host}${encodeURI(path)}`]);
    await page.goto(`http://${host}/?${new URLSearchParams({ folder, payload: JSON.stringify(payload) })}`);
    await until("the suite to finish", () => exitCode !== undefined || page.isClosed(), SUITE_TIMEOUT);
    return exitCode ?? 1;
  } finally {
    await close();
    server?.stop();
  }
}
