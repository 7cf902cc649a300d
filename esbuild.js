const esbuild = require("esbuild");
const { version } = require("./package.json");

const watch = process.argv.includes("--watch");
const shared = { bundle: true, outdir: "dist", minify: !watch, sourcemap: watch, logLevel: watch ? "info" : "warning" };

const builds = [
  {
    ...shared,
    entryPoints: {
      cli: "src/cli/main.ts",
      worker: "src/engine/worker.ts",
      helper: "src/engine/helper.ts",
      extension: "src/extension/main.ts",
    },
    platform: "node",
    target: "node20",
    external: ["vscode"],
    define: { PRODUCT_VERSION: JSON.stringify(version) },
  },
  {
    ...shared,
    entryPoints: { panel: "webview/panel.tsx", sidebar: "webview/sidebar.tsx", view: "media/view.css" },
    target: "es2022",
  },
];

Promise.all(
  builds.map(async (options) => (watch ? (await esbuild.context(options)).watch() : esbuild.build(options))),
).catch(() => (process.exitCode = 1));
