import { PASSES, passJobs, type Demand } from "../../core/assessment/passes";
import type { Summary } from "../../core/metrics/summary";
import type { Pool } from "../../threads/pool";
import { RUN_PASSES } from "../jobs";

/** Makes a large summary's passes on every core. The results are the same as on one. */
export async function sharePasses(
  summary: Summary,
  demand: Demand,
  pool: Pool,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const jobs = passJobs(summary, demand);
  if (jobs.length === 0) return;
  await pool.run(
    RUN_PASSES,
    jobs,
    (values, job) => {
      job.passes.forEach((place, at) => summary.adopt(PASSES[place], values[at]));
      onProgress((jobs.indexOf(job) + 1) / jobs.length);
    },
    2,
  );
}
