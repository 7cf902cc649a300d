import type { Summary } from "../core/metrics/summary";
import { isShared, SHARED_LENGTH } from "../core/observations";
import { PASSES, passJobs, type Demand } from "../core/passes";
import type { Pool } from "../readers/pool";

/** Makes a large summary's passes on every core. The results are the same as on one. */
export async function sharePasses(
  summary: Summary,
  demand: Demand,
  pool: Pool,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const { actual, predicted, weight, order, series } = summary.data;
  const columns = [actual, predicted, weight, order, series].filter((values) => values !== undefined);
  if (summary.rows < SHARED_LENGTH || !columns.every(isShared)) return;
  const jobs = passJobs(summary, demand);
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
