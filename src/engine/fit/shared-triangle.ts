import { isShared } from "../../core/data/memory";
import type { Design } from "../../core/regression/design";
import { mergedTriangles, type Triangle } from "../../core/regression/triangle";
import type { Pool } from "../../threads/pool";
import { DECOMPOSE } from "../jobs";

/** Rows times columns squared: a job of this size is short enough for progress to show, and long beside its merging. */
const WORK_IN_JOB = 2 ** 24;
const MIN_ROWS_IN_JOB = 4096;

/** A design's triangle on these rows, decomposed on every core. */
export async function sharedTriangle(
  design: Design,
  rows: Uint32Array,
  pool: Pool,
  onProgress: (fraction: number) => void,
): Promise<Triangle> {
  // It depends on the design alone, so the result does not depend on the number of cores.
  const rowsInJob = Math.max(MIN_ROWS_IN_JOB, Math.floor(WORK_IN_JOB / (design.terms.length + 2) ** 2));
  const jobs = Array.from({ length: Math.ceil(rows.length / rowsInJob) }, (_, job) => ({
    design,
    rows: rows.slice(job * rowsInJob, (job + 1) * rowsInJob),
  }));
  const canShare = [design.target, ...design.terms].every(({ values }) => isShared(values));
  let whole: Triangle = [];
  await pool.run(
    DECOMPOSE,
    jobs,
    (triangle, job) => {
      whole = whole.length > 0 ? mergedTriangles([whole, triangle]) : triangle;
      onProgress((jobs.indexOf(job) + 1) / jobs.length);
    },
    canShare ? 2 : Infinity,
  );
  return whole;
}
