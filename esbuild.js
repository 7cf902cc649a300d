const { createHash } = require("node:crypto");
const { readFileSync, writeFileSync } = require("node:fs");
const esbuild = require("esbuild");
const { thirdPartyNotices } = require("./scripts/notices");
const { version } = require("./package.json");

const watch = process.argv.includes("--watch");
// The licences ship in one file of notices. Only an exported page, which travels alone, keeps its own.
const shared = {
  legalComments: "none",
  bundle: true,
  outdir: "dist",
  minify: !watch,
  sourcemap: watch,
  logLevel: watch ? "info" : "warning",
};

/** An exported page's policy names its script by hash. Hashing here spares every export that time. */
const hashStandalone = {
  name: "hash-standalone",
  setup: (build) =>
    build.onEnd(({ errors }) => {
      if (errors.length > 0) return;
      const hash = createHash("sha256").update(readFileSync("dist/standalone.js"));
      writeFileSync("dist/standalone.sha256", hash.digest("base64"));
    }),
};

/** Large libraries that few runs need. In files of their own, they cost the other runs no time to parse. */
const LATE_LIBRARIES = ["htmlparser2", "hyparquet-compressors", "jschardet", "ml-matrix", "zstddec"];
const loadLate = {
  name: "load-late",
  setup: (build) =>
    build.onResolve({ filter: new RegExp(`^(${LATE_LIBRARIES.join("|")})$`) }, ({ path }) => ({
      path: `./lib/${path}.js`,
      external: true,
    })),
};

/** Leaves out what some files load on demand, for a bundle that lists the formats but never opens a file. */
const withoutLazyImports = (importers) => ({
  name: "without-lazy-imports",
  setup: (build) =>
    build.onResolve({ filter: /^\./ }, ({ kind, importer }) =>
      kind === "dynamic-import" && importers.test(importer.replaceAll("\\", "/")) ? { external: true } : undefined,
    ),
});

const forNode = { ...shared, platform: "node", target: "node20", supported: { "dynamic-import": false } };

const builds = [
  { ...forNode, entryPoints: LATE_LIBRARIES.map((name) => ({ in: name, out: `lib/${name}` })) },
  {
    ...forNode,
    plugins: [loadLate],
    entryPoints: {
      cli: "src/cli/main.ts",
      worker: "src/engine/worker/worker.ts",
    },
    define: { PRODUCT_VERSION: JSON.stringify(version) },
  },
  {
    ...forNode,
    plugins: [loadLate, withoutLazyImports(/src\/readers\/formats/)],
    entryPoints: ["src/engine/worker/helper.ts"],
  },
  {
    ...forNode,
    plugins: [withoutLazyImports(/src\/readers\//)],
    entryPoints: { extension: "src/extension/main.ts" },
    external: ["vscode"],
  },
  {
    ...shared,
    entryPoints: { panel: "webview/panel.tsx", sidebar: "webview/sidebar.tsx", view: "media/view.css" },
    target: "es2022",
  },
  {
    ...shared,
    entryPoints: ["webview/standalone.tsx", "media/standalone.css"],
    entryNames: "[name]",
    target: "es2022",
    sourcemap: false,
    legalComments: "eof",
    plugins: [hashStandalone],
  },
];

async function build() {
  const results = await Promise.all(builds.map((options) => esbuild.build({ ...options, metafile: true })));
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", thirdPartyNotices(results.map(({ metafile }) => metafile)));
}

if (watch) builds.forEach(async (options) => (await esbuild.context(options)).watch());
else void build();
