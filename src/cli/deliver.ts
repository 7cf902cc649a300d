import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { InputError } from "../core/outcome";
import type { Ask } from "../core/queries";
import type { Report } from "../core/report";
import { listed } from "../core/words";
import { describeFailure } from "../format/gate-text";
import { predictionsAsCsv } from "../format/predictions-csv";
import { render } from "../format/render";
import { printable } from "../format/text";
import type { Job } from "./arguments";

const EXIT_GATE_FAILED = 1;

/** Standard input may be a file too, as in `residual-lens - < predictions.csv`. */
const inputPaths = ({ files, truth }: Job) =>
  [...files, ...(truth === undefined ? [] : [truth])].map((file) => (file === "-" ? "/dev/stdin" : file));

const titleOf = ({ files }: Job) =>
  listed(files.map((file) => (file === "-" ? "standard input" : basename(resolve(file)))));

/** So that a mistake in `--out` does not cost a whole evaluation. */
export async function checkDestination(job: Job): Promise<void> {
  const paths = [job.output.path, job.predictionsPath].filter((path) => path !== undefined);
  if (new Set(paths.map((path) => resolve(path))).size < paths.length)
    throw new InputError("--out and --save-predictions name the same file. Give each its own.");
  for (const path of paths) await (await import("../engine/write-file")).checkOutput(path, inputPaths(job));
}

/** Writes the report where the job says, and failed gates to standard error. Resolves to the exit code. */
export async function deliver(job: Job, report: Report, ask: Ask): Promise<number> {
  const { format, path } = job.output;
  const { content, caveat } = await render(format, {
    title: titleOf(job),
    report,
    choices: job.options,
    ask,
    readBundle: (name) => readFile(join(__dirname, name), "utf8"),
  });
  if (job.predictionsPath !== undefined) {
    const { writeOutput } = await import("../engine/write-file");
    await writeOutput(job.predictionsPath, predictionsAsCsv(ask), inputPaths(job));
  }
  if (path === undefined) process.stdout.write(content);
  else await (await import("../engine/write-file")).writeOutput(path, content, inputPaths(job));

  const failures = (report.gates ?? []).filter(({ passed }) => !passed).map(describeFailure);
  for (const line of [...(caveat ? [caveat] : []), ...failures])
    process.stderr.write(`residual-lens: ${printable(line)}\n`);
  return failures.length > 0 ? EXIT_GATE_FAILED : 0;
}
