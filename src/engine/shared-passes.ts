import type { Summary } from "../core/metrics/summary";
import { SHARED_LENGTH } from "../core/observations";
import { PASSES, type Demand, type PassJob } from "../core/passes";
import type { Pool } from "../readers/pool";

/** Makes a large summary's passes on every core. The results are the same as on one. */
export async function sharePasses(
  summary: Summary,
  demand: Demand,
  pool: Pool,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const { options, extent, rows } = summary;
  const { actual, predicted, weight, order, series } = summary.data;
  const data = { actual, predicted, weight, order, series };
  // Memory that is not shared would be copied to each thread.
  if (
    rows < SHARED_LENGTH ||
    Object.values(data).some((values) => values && !(values.buffer instanceof SharedArrayBuffer))
  )
    return;
  const jobs = [...PASSES.keys()]
    .filter((pass) => PASSES[pass].isWanted(demand, extent))
    .map((pass): PassJob => ({ pass, data, options, extent }));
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
