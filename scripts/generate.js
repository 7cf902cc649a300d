// Writes what follows from the source but cannot import it: the report's schema, and parts of package.json.
const { readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { createGenerator } = require("ts-json-schema-generator");
const { buildSync } = require("esbuild");
const { root } = require("./run");

const SCHEMA_PATH = join(root, "docs/report.schema.json");
const MANIFEST_PATH = join(root, "package.json");

function reportSchema() {
  const generator = createGenerator({
    path: join(root, "src/core/report/report.ts"),
    // A later release may add fields within version 1, and its reports must still pass.
    additionalProperties: true,
    skipTypeCheck: true,
  });
  return { title: "Residual Lens report", ...generator.createSchema("Report") };
}

function load(source) {
  const outfile = join(root, "out/generate", `${source}.js`);
  buildSync({ entryPoints: [join(root, source)], outfile, bundle: true, platform: "node", packages: "external" });
  return require(outfile);
}

/** The manifest, with the menus of every format and the chat tool's input for every role. */
function manifest() {
  const { NOTEBOOK, SURE_EXTENSIONS, TABLE_EXTENSIONS } = load("src/readers/formats.ts");
  const { describeRole, ROLE_NAMES } = load("src/core/choices/roles.ts");
  const result = JSON.parse(readFileSync(MANIFEST_PATH, "utf8"));
  const { menus, languageModelTools } = result.contributes;

  const tables = (extensions) => String.raw`(${extensions.join("|")})(\.gz)?`;
  for (const [menu, items] of Object.entries(menus)) {
    for (const item of items) {
      const names =
        menu === "editor/title"
          ? tables(SURE_EXTENSIONS)
          : item.command === "residualLens.evaluate"
            ? `(${[tables(TABLE_EXTENSIONS), ...NOTEBOOK.extensions].join("|")})`
            : tables(TABLE_EXTENSIONS);
      item.when = item.when.replace(/(?<=resourceFilename =~ )\/\S+\/i/, () => String.raw`/\.${names}$/i`);
    }
  }
  for (const role of ROLE_NAMES)
    languageModelTools[0].inputSchema.properties[role] = { type: "string", description: `${describeRole(role)}.` };
  return result;
}

if (require.main === module) {
  writeFileSync(SCHEMA_PATH, `${JSON.stringify(reportSchema(), null, 2)}\n`);
  writeFileSync(MANIFEST_PATH, `${JSON.stringify(manifest(), null, 2)}\n`);
}

module.exports = { manifest, MANIFEST_PATH, reportSchema, SCHEMA_PATH };
