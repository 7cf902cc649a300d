// The last step of `npm start`: prints the sample's report, then opens it in VS Code or says how to.
const { root, run } = require("./run");

const SAMPLE = "media/samples/boston-holdout.csv";

console.log(`\n> residual-lens ${SAMPLE}\n`);
process.exitCode = run(`node dist/cli.js ${SAMPLE}`);

const hasCode = run("code --version", { stdio: "ignore" }) === 0;
// The path goes in a variable, so that the shell reads none of its characters as syntax.
const projectRoot = process.platform === "win32" ? '"%PROJECT_ROOT%"' : '"$PROJECT_ROOT"';
const env = { ...process.env, PROJECT_ROOT: root };

if (hasCode && run(`code --extensionDevelopmentPath=${projectRoot} ${SAMPLE}`, { env }) === 0) {
  console.log('\nThe sample is open in VS Code. Right-click its tab and choose "Evaluate Predictions".');
} else {
  console.log("\nTo install the extension in VS Code:\n\n  code --install-extension residual-lens.vsix\n");
}
