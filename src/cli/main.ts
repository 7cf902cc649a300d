#!/usr/bin/env node
import { withGates } from "../core/gates";
import { InputError } from "../core/outcome";
import { Evaluator } from "../engine/evaluator";
import { HELP, parseCommand } from "./arguments";
import { checkDestination, deliver } from "./deliver";
import { inputOf } from "./input";
import { terminalProgress } from "./progress";
import { refusalAsText } from "./refusal";

declare const PRODUCT_VERSION: string;

const EXIT_UNUSABLE = 2;

async function run(args: string[]): Promise<void> {
  const command = parseCommand(args);
  if (command.kind === "help") return void process.stdout.write(HELP);
  if (command.kind === "version") return void process.stdout.write(`${PRODUCT_VERSION}\n`);

  await checkDestination(command);
  const progress = terminalProgress();
  const evaluator = new Evaluator(await inputOf(command.files, command.truth), __dirname);
  const report = await evaluator
    .evaluate({ ...command.options, expectsPlots: command.output.format === "html" }, progress.show)
    .finally(progress.clear);
  process.exitCode = await deliver(command, withGates(report, command.gates), (query) => evaluator.query(query));
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

run(process.argv.slice(2)).catch((error: unknown) => {
  const refusal =
    error instanceof InputError ? error : { message: `The evaluation stopped unexpectedly (${String(error)}).` };
  process.stderr.write(refusalAsText(refusal));
  process.exitCode = EXIT_UNUSABLE;
});
