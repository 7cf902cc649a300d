import { isShared } from "../../core/observations";
import type { Design } from "../../core/regression/design";
import { mergedTriangles, type Triangle } from "../../core/regression/triangle";
import type { JobInput } from "../../readers/jobs";
import type { Pool } from "../../readers/pool";

/** Fixed, so that the result does not depend on the number of cores. */
const ROWS_IN_JOB = 32_768;

/** A design's triangle on these rows, decomposed on every core. */
export async function sharedTriangle(
  design: Design,
  rows: Uint32Array,
  pool: Pool,
  onProgress: (fraction: number) => void,
): Promise<Triangle> {
  const jobs = Array.from({ length: Math.ceil(rows.length / ROWS_IN_JOB) }, (_, job): JobInput<"triangle"> => ({
    design,
    rows: rows.slice(job * ROWS_IN_JOB, (job + 1) * ROWS_IN_JOB),
  }));
  const canShare = [design.target, ...design.terms].every(({ values }) => isShared(values));
  let whole: Triangle = [];
  await pool.run(
    "triangle",
    jobs,
    ({ triangle }, job) => {
      whole = whole.length > 0 ? mergedTriangles([whole, triangle]) : triangle;
      onProgress((jobs.indexOf(job) + 1) / jobs.length);
    },
    canShare ? 2 : Infinity,
  );
  return whole;
}
