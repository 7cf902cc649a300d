import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { makeFolder, removeFolder } from "./folders";
import { findProgram } from "./programs";
import { SETTINGS } from "./settings";
import { until } from "./until";

const SERVER_FLAGS = [
  "--auth=none",
  "--bind-addr=127.0.0.1:0",
  "--disable-proxy",
  "--disable-telemetry",
  "--disable-update-check",
  "--disable-workspace-trust",
];

export interface CodeServer {
  /** Address and port. */
  host: string;
  stop(): void;
}

/** Starts VS Code as a server on a loopback port, with a throwaway profile and these `.vsix` files installed. */
export async function startCodeServer(...packages: string[]): Promise<CodeServer> {
  const program = findProgram("CODE_SERVER", "code-server");
  const home = makeFolder({ "data/User/settings.json": JSON.stringify(SETTINGS) });
  let running: ReturnType<typeof launch> | undefined;
  const stop = () => {
    process.off("exit", stop);
    running?.kill();
    removeFolder(home);
  };
  process.on("exit", stop);

  try {
    for (const vsix of packages) {
      // conda-forge's launcher splits arguments at spaces, and the project's path may have some.
      fs.copyFileSync(vsix, `${home}/extension.vsix`);
      running = launch(program, home, ["--install-extension", `${home}/extension.vsix`]);
      const [exitCode] = await once(running.child, "close");
      if (exitCode !== 0) throw new Error(`Could not install ${vsix}\n${running.log()}`);
    }
    const { child, log } = (running = launch(program, home, SERVER_FLAGS));
    const host = await until("code-server to listen", () => {
      if (child.exitCode !== null) throw new Error(`code-server exited\n${log()}`);
      return /listening on http:\/\/([\d.:]+)\//.exec(log())?.[1];
    });
    return { host, stop };
  } catch (error) {
    stop();
    throw error;
  }
}

function launch(program: string, home: string, args: string[]) {
  const child = spawn(program, ["--user-data-dir", `${home}/data`, "--extensions-dir", `${home}/extensions`, ...args], {
    // A process group of its own, so that one signal ends the launcher and all that it started.
    detached: true,
    env: {
      ...process.env,
      ...{ XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, TMPDIR: home },
      ...{ EXTENSIONS_GALLERY: "{}", PORT: "", VSCODE_IPC_HOOK_CLI: "" },
      // The launcher runs the first `node` on PATH, and needs the one that came with it.
      PATH: path.dirname(program) + path.delimiter + process.env.PATH,
    },
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (log += chunk));
  const kill = () => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
  };
  return { child, kill, log: () => log };
}
