import type { Summary } from "../../core/metrics/summary";
import { PASSES, passJobs, type Demand } from "../../core/assessment/passes";
import type { Pool } from "../../threads/pool";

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
    "pass",
    jobs,
    ({ values }, job) => {
      PASSES[job.pass].values.forEach((key, at) => summary.adopt(key, values[at]));
      onProgress((jobs.indexOf(job) + 1) / jobs.length);
    },
    2,
  );
}
