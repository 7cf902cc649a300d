import { parentPort, type MessagePort } from "node:worker_threads";
import { InputError } from "../core/report/outcome";
import type { AnyJob, Job } from "./job";

/** One job's inputs, which threads take in turn. */
export interface Batch<Input> {
  job: string;
  inputs: Input[];
  /** The index of the next input that no thread has taken. */
  next: Int32Array;
}

export type Result<Output> = { index: number } & ({ output: Output } | { refusal: string });

export async function runNext<Input, Output>(
  job: Job<Input, Output>,
  { inputs, next }: Batch<Input>,
): Promise<Result<Output> | undefined> {
  const run = await job.load();
  const index = Atomics.add(next, 0, 1);
  if (index >= inputs.length) return undefined;
  try {
    return { index, output: await run(inputs[index]) };
  } catch (error) {
    // An error loses its class on the way between threads.
    if (error instanceof InputError) return { index, refusal: error.message };
    throw error;
  }
}

/** Makes this thread a helper that can do these jobs. A failure is an unhandled rejection, which the pool is told of. */
export function serveJobs(jobs: AnyJob[]): void {
  async function work({ batch, port }: { batch: Batch<never>; port: MessagePort }): Promise<void> {
    const job = jobs.find(({ name }) => name === batch.job);
    if (!job) throw new Error(`A helper thread does not know the job ${batch.job}`);
    for (let result = await runNext(job, batch); result; result = await runNext(job, batch)) {
      const buffers = ("output" in result ? (job.moved?.(result.output) ?? []) : []).map(({ buffer }) => buffer);
      port.postMessage(result, [...new Set(buffers.filter((buffer) => buffer instanceof ArrayBuffer))]);
    }
  }
  parentPort?.on("message", (message: Parameters<typeof work>[0]) => void work(message));
}
