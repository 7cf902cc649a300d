import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import noImportCycle from "./scripts/no-import-cycle.js";

const LAYERS = ["core", "threads", "readers", "roles", "engine", "format", "protocol", "live", "extension", "cli"];
const NODE = { group: ["node:*"], message: "This layer also runs in a browser." };
const VSCODE = { regex: "^vscode$", message: "Only src/extension may import vscode." };
const CHUNK = { regex: "/kernels/chunk$", message: "Only a kernel uses the chunk. Write other passes as plain loops." };
const OPTIONS = { regex: "/choices/options$", message: "Options go into a plan, in src/roles. Pass that down." };
const NAMES = { regex: "/core/names/", message: "Guessing from names belongs in src/roles." };
const ENGINE = ["engine", "roles", "readers", "threads", "core"];

/** Lets `files` import the layers in `uses`, and only the types of those in `typesOf`. */
function layer(files, { uses, typesOf = [], never = [VSCODE], ignores = [] }) {
  const patterns = LAYERS.filter((name) => !uses.includes(name)).map((name) => ({
    regex: `^\\..*/${name}/`,
    allowTypeImports: typesOf.includes(name),
    message: "Imports point one way: see docs/architecture.md.",
  }));
  return {
    files: [files],
    ignores,
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns: [...patterns, ...never] }] },
  };
}

export default defineConfig(
  { ignores: ["dist", "out", ".vscode-test"] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ["src/**/*.ts", "webview/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { "no-import-cycle": noImportCycle } } },
    rules: {
      "local/no-import-cycle": "error",
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ["**/*.js"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  layer("src/core/**", { uses: ["core"], never: [VSCODE, NODE, CHUNK] }),
  layer("src/format/**", { uses: ["format", "core"], never: [VSCODE, NODE] }),
  layer("src/protocol/**", { uses: ["protocol"], typesOf: ["core"] }),
  layer("src/threads/**", { uses: ["threads", "core"] }),
  layer("src/readers/**", { uses: ["readers", "threads", "core"], never: [VSCODE, OPTIONS] }),
  layer("src/roles/**", { uses: ["roles", "readers", "core"], never: [VSCODE, NODE] }),
  layer("src/engine/**", { uses: ENGINE, never: [VSCODE, NAMES] }),
  layer("src/engine/{columns,select,score,join,fit}/**", {
    uses: ENGINE,
    never: [VSCODE, NAMES, OPTIONS],
    ignores: ["**/opened.ts", "**/fitter.ts"],
  }),
  layer("src/cli/**", { uses: ["cli", "engine", "readers", "format", "core"] }),
  layer("src/live/**", { uses: ["live", "core"], typesOf: ["engine", "readers", "protocol"], never: [VSCODE, NODE] }),
  layer("src/extension/**", {
    uses: ["extension", "live", "engine", "readers", "format", "protocol", "core"],
    never: [],
  }),
  layer("webview/**", { uses: ["format"], typesOf: ["core", "protocol"], never: [VSCODE, NODE] }),
);
