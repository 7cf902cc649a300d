import type { ModelJob } from "../core/assessment/assess-model";
import type { PassJob } from "../core/assessment/passes";
import type { Design } from "../core/regression/design";
import { readPicks } from "./csv/picked-rows";
import { readPiece } from "./csv/piece";
import type { RowGroupJob } from "./parquet/row-group";
import type { Column } from "./table";

/** Work that any thread can do. Inputs and results are plain data, and a result's columns are moved, not copied. */
const JOBS = {
  csv: readPiece,
  csvRows: readPicks,
  parquet: async (job: RowGroupJob) => (await import("./parquet/row-group")).readRowGroup(job),
  model: async (job: ModelJob) => ({ columns: [], ...(await import("../core/assessment/assess-model")).assessModel(job) }),
  triangle: async ({ design, rows }: { design: Design; rows: Uint32Array }) => ({
    columns: [],
    triangle: (await import("../core/regression/triangle")).triangleOf(design, rows),
  }),
  pass: async (job: PassJob) => ({ columns: [], values: (await import("../core/assessment/passes")).runPass(job) }),
} satisfies Record<string, (input: never) => JobResult | Promise<JobResult>>;

interface JobResult {
  columns: Column[];
}

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export async function runJob<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
  return (await JOBS[name](input as never)) as JobOutput<Name>;
}
