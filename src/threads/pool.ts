import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { MessageChannel, Worker } from "node:worker_threads";
import { InputError } from "../core/report/outcome";
import { runNext, type Batch, type Result } from "./batch";
import type { Job } from "./job";

/** A helper takes as long to start as a few jobs take to do. */
const JOBS_WORTH_A_HELPER = 5;
const MAX_HELPERS = 7;
/** A helper stays this long for the next batch, which then finds its code loaded and optimized. */
const IDLE_MILLISECONDS = 60_000;

export type JobRunner = Pick<Pool, "run">;

/** Runs jobs on the calling thread, and on helper threads when there are enough of them. */
export class Pool {
  private helpers: Worker[] = [];
  private running = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  /** `helperPath` is a script that calls `serveJobs`. Without one, there are no helpers. */
  constructor(private readonly helperPath?: string) {}

  /** Hands each result to `use`, in the order of the inputs. */
  async run<Input, Output>(
    job: Job<Input, Output>,
    inputs: Input[],
    use: (output: Output, input: Input) => void,
    jobsWorthAHelper = JOBS_WORTH_A_HELPER,
  ): Promise<void> {
    const batch: Batch<Input> = { job: job.name, inputs, next: new Int32Array(new SharedArrayBuffer(4)) };
    const finished = new Map<number, Result<Output>>();
    let failure: Error | undefined;
    let wake = () => {};
    const fail = (error: Error) => ((failure = error), wake());
    const helpers = this.startHelpers(Math.floor(inputs.length / jobsWorthAHelper));
    const ports = helpers.map((helper) => {
      const { port1, port2 } = new MessageChannel();
      helper.on("error", fail).postMessage({ batch, port: port2 }, [port2]);
      return port1.on("message", (done: Result<Output>) => (finished.set(done.index, done), wake()));
    });

    try {
      // The caller may have work of its own to do while the helpers start on these.
      if (helpers.length > 0) await setImmediate();
      for (let index = 0; index < inputs.length; index++) {
        let done;
        while (!(done = finished.get(index))) {
          if (failure) throw failure;
          const own = await runNext(job, batch);
          if (own) finished.set(own.index, own);
          // The helpers' results arrive only between jobs.
          if (helpers.length > 0) await (own ? setImmediate() : new Promise<void>((resolve) => (wake = resolve)));
        }
        finished.delete(index);
        if ("refusal" in done) throw new InputError(done.refusal);
        use(done.output, inputs[index]);
      }
    } finally {
      // After a refusal, the jobs that are left are of no use.
      Atomics.store(batch.next, 0, inputs.length);
      for (const port of ports) port.close();
      for (const helper of helpers) helper.off("error", fail);
      this.release();
    }
  }

  /** Starts the helpers that so many jobs will need, while the caller works out what those are. */
  expect(jobs: number): void {
    this.startHelpers(Math.floor(jobs / JOBS_WORTH_A_HELPER));
    this.release();
  }

  /** Ends the helpers. No batch may be running. */
  dispose(): void {
    clearTimeout(this.idleTimer);
    for (const helper of this.helpers.splice(0)) void helper.terminate();
  }

  private startHelpers(worthwhile: number): Worker[] {
    this.running++;
    clearTimeout(this.idleTimer);
    const wanted = Math.min(MAX_HELPERS, availableParallelism() - 1, worthwhile);
    while (this.helperPath !== undefined && this.helpers.length < wanted) {
      const helper = new Worker(this.helperPath);
      helper.on("error", () => (this.helpers = this.helpers.filter((other) => other !== helper)));
      // A batch's ports keep the process alive for as long as it needs the helper.
      helper.unref();
      this.helpers.push(helper);
    }
    return this.helpers.slice(0, wanted);
  }

  private release(): void {
    if (--this.running > 0 || this.helpers.length === 0) return;
    this.idleTimer = setTimeout(() => this.dispose(), IDLE_MILLISECONDS).unref();
  }
}
