import { expect, test, vi } from "vitest";
import { onDidLoseKernel, runPython } from "../../src/extension/notebooks/jupyter";

// The editor tests cover the other states, but run trusted and with Python.
const editor = vi.hoisted(() => ({ workspace: { isTrusted: true }, kernel: {} }));

vi.mock("vscode", () => ({
  workspace: editor.workspace,
  extensions: { getExtension: () => ({ activate: () => ({ kernels: { getKernel: () => editor.kernel } }) }) },
  CancellationTokenSource: class {
    dispose = vi.fn();
  },
}));

test.each([
  [false, "python", "idle", /Restricted Mode/],
  [true, "R", "idle", /this one runs R/],
  [true, "python", "autorestarting", /is restarting/],
])("nothing runs when trust is %s and the %s kernel is %s", async (isTrusted, language, status, message) => {
  const executeCode = vi.fn();
  editor.workspace.isTrusted = isTrusted;
  editor.kernel = { language, status, executeCode };
  await expect(runPython({}, "pass")).rejects.toThrow(message);
  expect(executeCode).not.toHaveBeenCalled();
});

/** A kernel that has been read, and the causes that a listener hears. */
async function watchedKernel() {
  const listeners = new Set();
  const onDidChangeStatus = (listener) => (listeners.add(listener), { dispose: () => listeners.delete(listener) });
  editor.workspace.isTrusted = true;
  editor.kernel = { language: "python", status: "idle", executeCode: () => [], onDidChangeStatus };
  const causes = [];
  onDidLoseKernel("a.ipynb", (cause) => causes.push(cause));
  onDidLoseKernel("b.ipynb", () => causes.push("another notebook"));
  await runPython("a.ipynb", "pass");
  const goThrough = async (...statuses) => {
    for (const status of statuses) await Promise.all([...listeners].map((listener) => listener(status)));
  };
  return { causes, goThrough };
}

test.each([
  [["busy", "idle", "unknown", "idle"], []],
  [["restarting", "starting", "idle"], ["The kernel was restarted."]],
  [["autorestarting", "idle"], ["The kernel was restarted."]],
  [["terminating", "dead"], ["The kernel has stopped."]],
])("the statuses %j are told as %j", async (statuses, told) => {
  const { causes, goThrough } = await watchedKernel();
  await goThrough(...statuses);
  expect(causes).toEqual(told);
});

test("a kernel that is read again is watched again, and its replacement is a loss", async () => {
  const { causes, goThrough } = await watchedKernel();
  await goThrough("restarting", "idle");
  await runPython("a.ipynb", "pass");
  editor.kernel = {};
  await goThrough("unknown");
  expect(causes).toEqual(["The kernel was restarted.", "The kernel was shut down or changed."]);
});
