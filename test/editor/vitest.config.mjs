import { defineConfig } from "vitest/config";

/** Imports a Python file as text, as the bundler does. */
const pythonAsText = {
  name: "python-as-text",
  transform: (source, id) => (id.endsWith(".py") ? `export default ${JSON.stringify(source)}` : undefined),
};

export default defineConfig({
  plugins: [pythonAsText],
  test: {
    // An editor and a browser are load enough for a small machine.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
    reporters: ["verbose"],
    projects: [
      { extends: true, test: { name: "kernel", include: ["test/editor/kernel/*.test.ts"] } },
      { extends: true, test: { name: "browser", include: ["test/editor/browser/*.test.ts"] } },
      { extends: true, test: { name: "host", include: ["test/editor/host/*.test.ts"], testTimeout: 600_000 } },
      {
        extends: true,
        test: { name: "ui", include: ["test/editor/ui/*.test.ts"], globalSetup: "test/editor/ui/setup.ts" },
      },
    ],
  },
});
