import type { Summary } from "../core/metrics/summary";
import { SHARED_LENGTH } from "../core/observations";
import { PASSES, passJobs, type Demand, type PassJob } from "../core/passes";
import type { Pool } from "../readers/pool";

/** Makes a large summary's passes on every core. The results are the same as on one. */
export async function sharePasses(
  summary: Summary,
  demand: Demand,
  pool: Pool,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const jobs = passJobs(summary, demand);
  // Memory that is not shared would be copied to each thread.
  const isShared = ({ data }: PassJob) =>
    (Object.values(data) as (Float64Array | undefined)[]).every(
      (values) => !values || values.buffer instanceof SharedArrayBuffer,
    );
  if (summary.rows < SHARED_LENGTH || !jobs.every(isShared)) return;
  await pool.run(
    "pass",
    jobs,
    ({ values }, job) => {
      PASSES[job.pass].values.forEach((key, at) => summary.adopt(key, values[at]));
      onProgress((jobs.indexOf(job) + 1) / jobs.length);
    },
    2,
  );
}
