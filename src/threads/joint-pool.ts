import type { Job } from "./job";
import type { JobRunner } from "./pool";

interface Run {
  job: Job<unknown, unknown>;
  inputs: unknown[];
  use: (output: never, input: never) => void;
  resolve: () => void;
  reject: (error: unknown) => void;
}

/** Makes one batch of the runs that are asked for together. A part alone seldom has jobs enough for a second thread. */
export class JointPool implements JobRunner {
  private waiting: Run[] = [];

  constructor(private readonly pool: JobRunner) {}

  run<Input, Output>(
    job: Job<Input, Output>,
    inputs: Input[],
    use: (output: Output, input: Input) => void,
  ): Promise<void> {
    if (inputs.length === 0) return Promise.resolve();
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ job: job as Run["job"], inputs, use, resolve, reject }) === 1)
        queueMicrotask(() => void this.runWaiting());
    });
  }

  private async runWaiting(): Promise<void> {
    const runs = this.waiting.splice(0);
    try {
      while (runs.length > 0) {
        const { job } = runs[0];
        const other = runs.findIndex((run) => run.job !== job);
        const inputs = runs.slice(0, other < 0 ? undefined : other).flatMap((run) => run.inputs);
        await this.pool.run(job, inputs, (output, input) => {
          runs[0].use(output as never, input as never);
          // Letting go of a run frees its columns.
          if (input === runs[0].inputs.at(-1)) runs.shift()?.resolve();
        });
      }
    } catch (error) {
      for (const run of runs) run.reject(error);
    }
  }
}
