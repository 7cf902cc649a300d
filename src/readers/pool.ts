import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { parentPort, Worker } from "node:worker_threads";
import { InputError } from "../core/outcome";
import { runJob, type JobInput, type JobName, type JobOutput } from "./jobs";

/** What a helper thread is started with. */
export interface Batch<Name extends JobName = JobName> {
  name: Name;
  inputs: JobInput<Name>[];
  /** The index of the next job that nobody has taken. */
  next: Int32Array;
}

type Done<Name extends JobName> = { index: number } & ({ output: JobOutput<Name> } | { refusal: string });

/** A helper takes as long to start as a few jobs take to do. */
const JOBS_WORTH_A_HELPER = 5;
const MAX_HELPERS = 7;

export type JobRunner = Pick<Pool, "run">;

/** Runs jobs on the calling thread, and on helper threads when there are enough of them. */
export class Pool {
  /** `helperPath` is a script that calls `workThrough`. Without one, there are no helpers. */
  constructor(private readonly helperPath?: string) {}

  /** Hands each result to `use`, in the order of the inputs. */
  async run<Name extends JobName>(
    name: Name,
    inputs: JobInput<Name>[],
    use: (output: JobOutput<Name>, input: JobInput<Name>) => void,
    jobsWorthAHelper = JOBS_WORTH_A_HELPER,
  ): Promise<void> {
    const batch: Batch<Name> = { name, inputs, next: new Int32Array(new SharedArrayBuffer(4)) };
    const finished = new Map<number, Done<Name>>();
    let failure: Error | undefined;
    let wake = () => {};
    const helpers = this.startHelpers(batch, Math.floor(inputs.length / jobsWorthAHelper));
    for (const helper of helpers) {
      helper.on("message", (done: Done<Name>) => (finished.set(done.index, done), wake()));
      helper.on("error", (error) => ((failure = error), wake()));
    }

    try {
      for (let index = 0; index < inputs.length; index++) {
        let done;
        while (!(done = finished.get(index))) {
          if (failure) throw failure;
          const own = await takeJob(batch);
          if (own) finished.set(own.index, own);
          // The helpers' results arrive only between jobs.
          if (helpers.length > 0) await (own ? setImmediate() : new Promise<void>((resolve) => (wake = resolve)));
        }
        finished.delete(index);
        if ("refusal" in done) throw new InputError(done.refusal);
        use(done.output, inputs[index]);
      }
    } finally {
      for (const helper of helpers) void helper.terminate();
    }
  }

  private startHelpers(workerData: Batch, worthwhile: number): Worker[] {
    const { helperPath } = this;
    const length = Math.min(MAX_HELPERS, availableParallelism() - 1, worthwhile);
    return helperPath === undefined ? [] : Array.from({ length }, () => new Worker(helperPath, { workerData }));
  }
}

async function takeJob<Name extends JobName>({ name, inputs, next }: Batch<Name>): Promise<Done<Name> | undefined> {
  const index = Atomics.add(next, 0, 1);
  if (index >= inputs.length) return undefined;
  try {
    return { index, output: await runJob(name, inputs[index]) };
  } catch (error) {
    // An error loses its class on the way between threads.
    if (error instanceof InputError) return { index, refusal: error.message };
    throw error;
  }
}

/** A helper thread's whole life. */
export async function workThrough(batch: Batch): Promise<void> {
  for (let done = await takeJob(batch); done; done = await takeJob(batch)) {
    const buffers = "output" in done ? done.output.columns.map(({ values }) => values.buffer as ArrayBuffer) : [];
    parentPort?.postMessage(done, [...new Set(buffers)]);
  }
}
