// Installs the locked dependencies unless they are already there, so that a fresh clone needs only one command.
const fs = require("node:fs");
const path = require("node:path");
const { packages } = require("../package-lock.json");
const { root, run } = require("./run");

function isInstalled([folder, { version }]) {
  const manifest = path.join(root, folder, "package.json");
  return fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest, "utf8")).version === version;
}

const required = Object.entries(packages).filter(([folder, { optional }]) => folder && !optional);

if (!required.every(isInstalled)) {
  // The flags undo what an outer npm passes down, as in a global install from git. No dependency needs its scripts.
  const flags =
    "--include=dev --ignore-scripts --no-global --location=project --no-dry-run --no-audit --no-fund --loglevel=error";
  process.exitCode = run(`npm ci --prefix . ${flags}`, { stdio: ["ignore", process.stderr, process.stderr] });
}
