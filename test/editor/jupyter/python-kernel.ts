import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { findProgram } from "../driver/programs";

export interface Reply {
  count?: number;
  isDead?: boolean;
  outputs: { type: string; name?: string; text?: string; evalue?: string; data?: Record<string, unknown> }[];
}

/** A remote server's limit is 100 MiB. This one is lower, so that a quick test can pass it. */
export const MAX_MESSAGE_BYTES = 16 * 2 ** 20;

/** A real ipykernel, which works in `folder`. */
export class PythonKernel {
  private readonly child;
  private readonly waiting: ((reply: Reply) => void)[] = [];

  constructor(bridgePath: string, folder: string) {
    const python = findProgram("KERNEL_PYTHON", "python");
    this.child = spawn(python, [bridgePath], { cwd: folder, stdio: ["pipe", "pipe", "inherit"] });
    createInterface(this.child.stdout).on("line", (line) => this.waiting.shift()?.(JSON.parse(line)));
    this.child.on("exit", () => this.waiting.splice(0).forEach((answer) => answer({ isDead: true, outputs: [] })));
  }

  run(code: string, { inHistory = true } = {}): Promise<Reply> {
    this.child.stdin.write(`${JSON.stringify([code, inHistory])}\n`);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  interrupt(): void {
    if (this.waiting.length > 0) this.child.kill("SIGINT");
  }

  async stop(): Promise<void> {
    this.interrupt();
    this.child.stdin.end();
    if (this.child.exitCode === null && this.child.signalCode === null) await once(this.child, "exit");
  }
}

/** An output as the Jupyter extension hands it on: text as it is, and anything else as JSON. */
export function itemsOf({
  type,
  name,
  text,
  evalue,
  data,
}: Reply["outputs"][number]): { mime: string; data: Uint8Array }[] {
  const bundle = data ?? {
    [`application/vnd.code.notebook.${type === "error" ? "error" : name}`]: text ?? { name: "Error", message: evalue },
  };
  return Object.entries(bundle).map(([mime, value]) => ({
    mime,
    data: Buffer.from(typeof value === "string" ? value : JSON.stringify(value)),
  }));
}
