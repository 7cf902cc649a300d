import path from "node:path";
import type { Jupyter, Kernel, KernelStatus } from "@vscode/jupyter-extension";
import * as vscode from "vscode";
import { itemsOf, MAX_MESSAGE_BYTES, PythonKernel, type Reply } from "./python-kernel";

// Stands in for the Jupyter extension: its id and its published API, in front of a real ipykernel.

let isAccessAllowed = true;

class NotebookKernel implements Kernel {
  readonly language = "python";
  status: KernelStatus = "idle";
  hasRunCell = false;
  private readonly changes = new vscode.EventEmitter<KernelStatus>();
  readonly onDidChangeStatus = this.changes.event;
  private python: PythonKernel;
  private queue: Promise<unknown> = Promise.resolve();
  private endHang = () => {};

  constructor(private readonly start: () => PythonKernel) {
    this.python = start();
  }

  async *executeCode(code: string, token: vscode.CancellationToken) {
    if (!isAccessAllowed) throw Object.assign(new Error("Revoked"), { name: "vscode.jupyter.apiAccessRevoked" });
    // Whatever is running is interrupted, be it this code or a cell.
    const cancellation = token.onCancellationRequested(() => this.interrupt());
    const { outputs } = await this.run(code, false).finally(() => cancellation.dispose());
    yield* outputs.map((output) => ({ items: itemsOf(output) }));
  }

  run(code: string, inHistory: boolean): Promise<Reply> {
    this.hasRunCell ||= inHistory;
    const running = this.queue.then(async () => {
      const { python } = this;
      this.setStatus("busy");
      const reply = await python.run(code, { inHistory });
      // A message past the limit is lost, and later requests wait until the kernel is interrupted.
      if (reply.outputs.flatMap(itemsOf).some(({ data }) => data.length > MAX_MESSAGE_BYTES)) {
        await new Promise<void>((resolve) => (this.endHang = resolve));
        reply.outputs = [];
      }
      if (this.status === "busy" && python === this.python) this.setStatus(reply.isDead ? "dead" : "idle");
      return reply;
    });
    this.queue = running;
    return running;
  }

  interrupt(): void {
    this.python.interrupt();
    this.endHang();
  }

  restart(): Promise<unknown> {
    const stopped = this.stop("restarting");
    this.hasRunCell = false;
    return (this.queue = stopped.then(async () => {
      this.python = this.start();
      this.setStatus("starting");
      await this.python.run("", { inHistory: false });
      this.setStatus("idle");
    }));
  }

  stop(status: KernelStatus): Promise<void> {
    this.setStatus(status);
    this.endHang();
    return this.python.stop();
  }

  private setStatus(status: KernelStatus): void {
    this.changes.fire((this.status = status));
  }
}

export function activate(context: vscode.ExtensionContext): Pick<Jupyter, "kernels"> {
  const kernels = new Map<string, NotebookKernel>();
  const controller = vscode.notebooks.createNotebookController("ipykernel", "jupyter-notebook", "Test kernel");
  controller.interruptHandler = ({ uri }) => kernels.get(uri.path)?.interrupt();
  controller.executeHandler = async (cells, { uri }) => {
    const start = () => new PythonKernel(context.asAbsolutePath("bridge.py"), path.dirname(uri.fsPath));
    const kernel = kernels.get(uri.path) ?? new NotebookKernel(start);
    kernels.set(uri.path, kernel);
    for (const cell of cells) {
      const execution = controller.createNotebookCellExecution(cell);
      execution.start(Date.now());
      await execution.clearOutput();
      const { count, outputs } = await kernel.run(cell.document.getText(), true);
      execution.executionOrder = count;
      await append(execution, outputs);
      execution.end(!outputs.some(({ type }) => type === "error"), Date.now());
    }
  };
  context.subscriptions.push(
    controller,
    vscode.commands.registerCommand("jupyter.manageAccessToKernels", () => (isAccessAllowed = !isAccessAllowed)),
    vscode.commands.registerCommand("jupyter.restartkernel", async () => {
      const editor = vscode.window.activeNotebookEditor ?? vscode.window.visibleNotebookEditors.at(0);
      if (editor) await kernels.get(editor.notebook.uri.path)?.restart();
    }),
    vscode.workspace.onDidCloseNotebookDocument(({ uri }) => {
      const kernel = kernels.get(uri.path);
      kernels.delete(uri.path);
      // A kernel that is shut down has no session left to give a status.
      void kernel?.stop("unknown");
    }),
  );
  // A kernel in which no cell has run is not handed out.
  const getKernel = async ({ path }: vscode.Uri) => (kernels.get(path)?.hasRunCell ? kernels.get(path) : undefined);
  return { kernels: { getKernel } };
}

/** Printed text joins the stream before it, piece by piece, and no edit waits for the last. */
function append(execution: vscode.NotebookCellExecution, outputs: Reply["outputs"]): Promise<unknown> {
  let last: vscode.NotebookCellOutput;
  return Promise.all(
    outputs.map((output, at) => {
      const next = toCellOutput(output);
      const goesOn = output.type === "stream" && output.name === outputs[at - 1]?.name;
      return goesOn ? execution.appendOutputItems(next.items, last) : execution.appendOutput((last = next));
    }),
  );
}

function toCellOutput(output: Reply["outputs"][number]): vscode.NotebookCellOutput {
  const items = itemsOf(output).map(({ mime, data }) => new vscode.NotebookCellOutputItem(data, mime));
  return new vscode.NotebookCellOutput(items, { outputType: output.type });
}
