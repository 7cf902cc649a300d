import type { Jupyter, Kernel, Kernels, KernelStatus, Output } from "@vscode/jupyter-extension";
import * as vscode from "vscode";
import { InputError } from "../../core/report/outcome";

// The only file that uses the Jupyter extension's API.

/** A kernel still counts as busy for a moment after its cell has finished. */
const PATIENCE_MS = 2000;

/** What starting a kernel would mend. */
export class NoKernelError extends InputError {}

const losses = new Set<(notebook: vscode.Uri, cause: string) => void>();
const watched = new WeakSet<Kernel>();

const [RESTARTED, STOPPED] = ["The kernel was restarted.", "The kernel has stopped."];
const LOSSES: Partial<Record<KernelStatus, string>> = {
  starting: RESTARTED,
  restarting: RESTARTED,
  autorestarting: RESTARTED,
  terminating: STOPPED,
  dead: STOPPED,
};

/**
 * Calls back, once for each loss, when a kernel of the notebook that has been read loses its variables. It looks for no
 * other kernel, since that could ask the user for consent.
 */
export function onDidLoseKernel(notebook: vscode.Uri, listener: (cause: string) => void): { dispose(): void } {
  const filtered = (uri: vscode.Uri, cause: string) => uri.toString() === notebook.toString() && listener(cause);
  losses.add(filtered);
  return { dispose: () => void losses.delete(filtered) };
}

function watch(kernel: Kernel, notebook: vscode.Uri, kernels: Kernels): void {
  if (watched.has(kernel)) return;
  watched.add(kernel);
  const subscription = kernel.onDidChangeStatus(async (status) => {
    // A kernel that was shut down or swapped for another may only say "unknown", as does one that is reconnecting.
    const isGone = status === "unknown" && (await kernels.getKernel(notebook)) !== kernel;
    const cause = isGone ? "The kernel was shut down or changed." : LOSSES[status];
    if (!cause || !watched.delete(kernel)) return;
    subscription.dispose();
    for (const listener of [...losses]) listener(notebook, cause);
  });
}

/**
 * Runs Python in the notebook's kernel, outside its history, unless `signal` fires before the kernel is free.
 * Rejects with a message for the user.
 */
export async function runPython(notebook: vscode.Uri, code: string, signal?: AbortSignal): Promise<Output["items"]> {
  // It is never cancelled. That would interrupt the kernel, even if a cell of the user's had got in first.
  const cancellation = new vscode.CancellationTokenSource();
  try {
    const kernel = await idleKernel(notebook);
    if (signal?.aborted) return [];
    const items: Output["items"] = [];
    for await (const output of kernel.executeCode(code, cancellation.token)) items.push(...output.items);
    return items;
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { name, message } = error as Error;
    throw new InputError(
      name === "vscode.jupyter.apiAccessRevoked"
        ? 'Residual Lens was refused access to the kernel. Allow it with "Jupyter: Manage Access To Jupyter Kernels".'
        : `The kernel did not answer (${message}). Try again, or restart it and run the cells again.`,
    );
  } finally {
    cancellation.dispose();
  }
}

async function idleKernel(notebook: vscode.Uri): Promise<Kernel> {
  if (!vscode.workspace.isTrusted) {
    throw new InputError("A kernel cannot be read in Restricted Mode. Trust this workspace to read it.");
  }
  const extension = vscode.extensions.getExtension<Jupyter>("ms-toolsai.jupyter");
  if (!extension) {
    throw new InputError("Reading a kernel needs the Jupyter extension (ms-toolsai.jupyter). Install or enable it.");
  }
  const { kernels } = await extension.activate();
  const kernel = await kernels.getKernel(notebook);
  if (!kernel)
    throw new NoKernelError(
      "The notebook has no running kernel. Start one, and run the cells that make the predictions.",
    );
  if (kernel.language.toLowerCase() !== "python") {
    throw new InputError(`Only a Python kernel can be read, and this one runs ${kernel.language}.`);
  }
  if (kernel.status === "busy") await statusChange(kernel);
  if (kernel.status === "dead" || kernel.status === "terminating") {
    throw new NoKernelError("The kernel has stopped. Restart it, and run the cells that make the predictions.");
  }
  if (kernel.status !== "idle" && kernel.status !== "unknown") {
    throw new InputError(`The kernel is ${kernel.status.replace("auto", "")}. Try again when it has finished.`);
  }
  watch(kernel, notebook, kernels);
  return kernel;
}

function statusChange(kernel: Kernel): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      listener.dispose();
      resolve();
    };
    const timer = setTimeout(finish, PATIENCE_MS);
    const listener = kernel.onDidChangeStatus(() => kernel.status !== "busy" && finish());
  });
}
