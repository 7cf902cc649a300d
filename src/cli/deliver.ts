import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { InputError } from "../core/report/outcome";
import type { Ask } from "../core/report/queries";
import type { Report } from "../core/report/report";
import { listed } from "../core/report/words";
import { isSameFile, statusOf } from "../engine/files/file-identity";
import type { FileContent } from "../engine/files/write-file";
import { describeFailure } from "../format/gate-text";
import { predictionsAsCsv } from "../format/predictions-csv";
import { render } from "../format/render";
import { printable } from "../format/text";
import type { Evaluation } from "./arguments";
import { cleaningUpOnInterrupt } from "./interrupts";
import { print, printToStderr, STDIN, STDOUT } from "./streams";
import { forTerminal } from "./terminal-text";

const EXIT_GATE_FAILED = 1;

/** Standard input may be a file too, as in `residual-lens - < predictions.csv`. */
const inputsOf = ({ files, truth }: Evaluation) =>
  [...files, ...(truth === undefined ? [] : [truth])].map((file) => (file === "-" ? STDIN : file));

const titleOf = ({ files }: Evaluation) =>
  listed(files.map((file) => (file === "-" ? "standard input" : basename(resolve(file)))));

/** So that a mistake in `--out` does not cost a whole evaluation. */
export async function checkDestination(job: Evaluation): Promise<void> {
  const paths = [job.output.path, job.predictionsPath].filter((path) => path !== undefined);
  if (new Set(paths.map((path) => resolve(path))).size < paths.length)
    throw new InputError("--out and --save-predictions name the same file. Give each its own.");
  for (const path of paths) await (await import("../engine/files/write-file")).checkOutput(path, inputsOf(job));
  if (job.output.path === undefined) await checkRedirection(job);
}

/** As in `residual-lens predictions.csv >> predictions.csv`. */
async function checkRedirection(job: Evaluation): Promise<void> {
  const output = await statusOf(STDOUT);
  if (!output?.isFile()) return;
  for (const input of inputsOf(job)) {
    if (!isSameFile(output, await statusOf(input))) continue;
    const state = output.size === 0n ? ", which is now empty" : "";
    throw new InputError(`Standard output is redirected to the input${state}. Redirect it to another file.`);
  }
  if (job.predictionsPath !== undefined && isSameFile(output, await statusOf(job.predictionsPath)))
    throw new InputError("Standard output and --save-predictions go to the same file. Give each its own.");
}

async function save(path: string, content: FileContent, job: Evaluation): Promise<void> {
  const { writeOutput } = await import("../engine/files/write-file");
  await cleaningUpOnInterrupt((signal) => writeOutput(path, content, inputsOf(job), signal));
}

/** Writes the report where the job says, and failed gates to standard error. Resolves to the exit code. */
export async function deliver(job: Evaluation, report: Report, ask: Ask): Promise<number> {
  const { format, path } = job.output;
  const { content, caveat } = await render(format, {
    title: titleOf(job),
    report,
    choices: job.options,
    ask,
    readBundle: (name) => readFile(join(__dirname, name), "utf8"),
  });
  if (job.predictionsPath !== undefined) await save(job.predictionsPath, predictionsAsCsv(ask), job);
  if (path === undefined) await print(process.stdout.isTTY ? forTerminal(content, format) : content);
  else await save(path, content, job);

  const failures = (report.gates ?? []).filter(({ passed }) => !passed).map(describeFailure);
  for (const line of [...(caveat ? [caveat] : []), ...failures])
    await printToStderr(`residual-lens: ${printable(line)}\n`);
  return failures.length > 0 ? EXIT_GATE_FAILED : 0;
}
