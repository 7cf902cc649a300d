const { spawnSync } = require("node:child_process");
const path = require("node:path");

const root = path.join(__dirname, "..");

/** Runs a command line in the project's root. It goes through a shell, as npm and code are batch files on Windows. */
function run(commandLine, options) {
  return spawnSync(commandLine, { cwd: root, shell: true, stdio: "inherit", ...options }).status ?? 1;
}

module.exports = { root, run };
