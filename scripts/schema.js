// Writes docs/report.schema.json from the types in src/core/report/report.ts.
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { createGenerator } = require("ts-json-schema-generator");

const SCHEMA_PATH = join(__dirname, "../docs/report.schema.json");

function reportSchema() {
  const generator = createGenerator({
    path: join(__dirname, "../src/core/report/report.ts"),
    // A later release may add fields within version 1, and its reports must still pass.
    additionalProperties: true,
    skipTypeCheck: true,
  });
  return { title: "Residual Lens report", ...generator.createSchema("Report") };
}

if (require.main === module) writeFileSync(SCHEMA_PATH, `${JSON.stringify(reportSchema(), null, 2)}\n`);

module.exports = { reportSchema, SCHEMA_PATH };
