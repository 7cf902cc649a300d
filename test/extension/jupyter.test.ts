import { expect, test, vi } from "vitest";
import { runPython } from "../../src/extension/notebooks/jupyter";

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
