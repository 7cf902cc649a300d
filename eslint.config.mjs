import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const LAYERS = ["core", "readers", "engine", "format", "protocol", "live", "extension", "cli"];
const NODE = { group: ["node:*"], message: "This layer also runs in a browser." };
const VSCODE = { regex: "^vscode$", message: "Only src/extension may import vscode." };

/** Lets `files` import the layers in `uses`, and only the types of those in `typesOf`. */
function layer(files, { uses, typesOf = [], never = [VSCODE] }) {
  const patterns = LAYERS.filter((name) => !uses.includes(name)).map((name) => ({
    regex: `^\\..*/${name}/`,
    allowTypeImports: typesOf.includes(name),
    message: "Imports point one way: see docs/architecture.md.",
  }));
  return {
    files: [files],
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
    rules: {
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ["**/*.js"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  layer("src/core/**", { uses: ["core"], never: [VSCODE, NODE] }),
  layer("src/format/**", { uses: ["format", "core"], never: [VSCODE, NODE] }),
  layer("src/protocol/**", { uses: ["protocol"], typesOf: ["core"] }),
  layer("src/readers/**", { uses: ["readers", "core"] }),
  layer("src/engine/**", { uses: ["engine", "readers", "core"] }),
  layer("src/cli/**", { uses: ["cli", "engine", "readers", "format", "core"] }),
  layer("src/live/**", { uses: ["live", "core"], typesOf: ["engine", "readers", "protocol"], never: [VSCODE, NODE] }),
  layer("src/extension/**", {
    uses: ["extension", "live", "engine", "readers", "format", "protocol", "core"],
    never: [],
  }),
  layer("webview/**", { uses: ["format"], typesOf: ["core", "protocol"], never: [VSCODE, NODE] }),
);
