import path from "node:path";
import type { Jupyter, Kernel, KernelStatus } from "@vscode/jupyter-extension";
import * as vscode from "vscode";
import { itemsOf, PythonKernel, type Reply } from "./python-kernel";

// Stands in for the Jupyter extension: its id and its published API, in front of a real ipykernel.

let isAccessAllowed = true;

class NotebookKernel implements Kernel {
  readonly language = "python";
  status: KernelStatus = "idle";
  private readonly changes = new vscode.EventEmitter<KernelStatus>();
  readonly onDidChangeStatus = this.changes.event;

  constructor(readonly python: PythonKernel) {}

  async *executeCode(code: string) {
    if (!isAccessAllowed) throw Object.assign(new Error("Revoked"), { name: "vscode.jupyter.apiAccessRevoked" });
    const { outputs } = await this.run(code, false);
    yield* outputs.map((output) => ({ items: itemsOf(output) }));
  }

  async run(code: string, inHistory: boolean): Promise<Reply> {
    this.changes.fire((this.status = "busy"));
    const reply = await this.python.run(code, { inHistory });
    this.changes.fire((this.status = reply.isDead ? "dead" : "idle"));
    return reply;
  }
}

export function activate(context: vscode.ExtensionContext): Pick<Jupyter, "kernels"> {
  const kernels = new Map<string, NotebookKernel>();
  const controller = vscode.notebooks.createNotebookController("ipykernel", "jupyter-notebook", "Test kernel");
  controller.executeHandler = async (cells, { uri }) => {
    const kernel =
      kernels.get(uri.path) ??
      new NotebookKernel(new PythonKernel(context.asAbsolutePath("bridge.py"), path.dirname(uri.fsPath)));
    kernels.set(uri.path, kernel);
    for (const cell of cells) {
      const execution = controller.createNotebookCellExecution(cell);
      execution.start(Date.now());
      await execution.clearOutput();
      const { count, outputs } = await kernel.run(cell.document.getText(), true);
      execution.executionOrder = count;
      await execution.replaceOutput(outputs.map(toCellOutput));
      execution.end(!outputs.some(({ type }) => type === "error"), Date.now());
    }
  };
  context.subscriptions.push(
    controller,
    vscode.commands.registerCommand("jupyter.manageAccessToKernels", () => (isAccessAllowed = !isAccessAllowed)),
    vscode.workspace.onDidCloseNotebookDocument(({ uri }) => {
      void kernels.get(uri.path)?.python.stop();
      kernels.delete(uri.path);
    }),
  );
  return { kernels: { getKernel: async (uri) => kernels.get(uri.path) } };
}

function toCellOutput(output: Reply["outputs"][number]): vscode.NotebookCellOutput {
  const items = itemsOf(output).map(({ mime, data }) => new vscode.NotebookCellOutputItem(data, mime));
  return new vscode.NotebookCellOutput(items, { outputType: output.type });
}
