#!/usr/bin/env node
import { InputError } from "../core/outcome";
import { Evaluator } from "../engine/evaluator";
import { reportAsText } from "../format/text";
import { HELP, parseCommand } from "./arguments";
import { inputOf } from "./input";
import { terminalProgress } from "./progress";
import { refusalAsText } from "./refusal";

declare const PRODUCT_VERSION: string;

const EXIT_UNUSABLE = 2;

async function run(args: string[]): Promise<string> {
  const command = parseCommand(args);
  if (command.kind === "help") return HELP;
  if (command.kind === "version") return `${PRODUCT_VERSION}\n`;

  const progress = terminalProgress();
  const evaluator = new Evaluator(await inputOf(command.files, command.truth), __dirname);
  const report = await evaluator.evaluate(command.options, progress.show).finally(progress.clear);
  return command.format === "json" ? `${JSON.stringify(report, null, 2)}\n` : reportAsText(report);
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

run(process.argv.slice(2)).then(
  (output) => process.stdout.write(output),
  (error: unknown) => {
    const refusal =
      error instanceof InputError ? error : { message: `The evaluation stopped unexpectedly (${String(error)}).` };
    process.stderr.write(refusalAsText(refusal));
    process.exitCode = EXIT_UNUSABLE;
  },
);
