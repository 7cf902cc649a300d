// The licences of the libraries that the bundles hold.
const fs = require("node:fs");
const path = require("node:path");

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  const files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const text = files.map((file) => fs.readFileSync(path.join(folder, file), "utf8").trim()).join("\n\n");
  if (!text && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  return { heading: `${name} ${version} (${license})`, text: text || `Under the ${license} licence.` };
}

/** Libraries with the same text share one copy of it. */
function thirdPartyNotices(metafiles) {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const folders = new Set(
    inputs.flatMap((input) => /^(?:\([^)]*\):)?(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(input)?.[1] ?? []),
  );
  const headingsByText = new Map();
  for (const { heading, text } of [...folders].sort().map(noticeOf)) {
    headingsByText.set(text, [...(headingsByText.get(text) ?? []), heading]);
  }
  const sections = [...headingsByText].map(([text, headings]) => `${headings.join("\n")}\n\n${text}\n`);
  return ["Residual Lens includes these libraries.\n", ...sections].join(`\n${"-".repeat(80)}\n\n`);
}

module.exports = { thirdPartyNotices };
