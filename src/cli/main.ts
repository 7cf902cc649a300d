#!/usr/bin/env node
import { withGates } from "../core/report/gates";
import { InputError } from "../core/report/outcome";
import { Evaluator } from "../engine/evaluator";
import { HELP, parseCommand } from "./arguments";
import { checkDestination, deliver } from "./deliver";
import { inputOf } from "./input";
import { terminalProgress } from "./progress";
import { refusalAsText } from "./refusal";
import { print, printToStderr } from "./streams";

declare const PRODUCT_VERSION: string;

const EXIT_UNUSABLE = 2;

/** Resolves to the exit code. */
async function run(args: string[]): Promise<number> {
  const command = parseCommand(args);
  if (command.kind === "help") return print(HELP).then(() => 0);
  if (command.kind === "version") return print(`${PRODUCT_VERSION}\n`).then(() => 0);

  await checkDestination(command);
  const progress = terminalProgress();
  const evaluator = new Evaluator(await inputOf(command.files, command.truth), __dirname);
  const report = await evaluator
    .evaluate({ ...command.options, expectsPlots: command.output.format === "html" }, progress.show)
    .finally(progress.clear);
  return deliver(command, withGates(report, command.gates), (query) => evaluator.query(query));
}

function fail(error: unknown): void {
  const refusal =
    error instanceof InputError ? error : { message: `The evaluation stopped unexpectedly (${String(error)}).` };
  void printToStderr(refusalAsText(refusal)).then(() => process.exit(EXIT_UNUSABLE));
}

// Node's own code for a crash is 1, which here means a failed gate.
process.on("uncaughtException", fail);
// When a helper thread ends with no error, its result never comes, and Node would exit with 0.
process.once("beforeExit", () => {
  if (process.exitCode === undefined) fail("a thread ended before its work was done");
});

run(process.argv.slice(2)).then((code) => (process.exitCode = code), fail);
