import type { Design } from "../core/regression/design";
import { defineJob } from "../threads/job";

export const ASSESS_MODEL = defineJob(
  "model",
  async () => (await import("../core/assessment/assess-model")).assessModel,
);

export const RUN_PASSES = defineJob("passes", async () => (await import("../core/assessment/passes")).runPasses);

export const DECOMPOSE = defineJob("triangle", async () => {
  const { triangleOf } = await import("../core/regression/triangle");
  return ({ design, rows }: { design: Design; rows: Uint32Array }) => triangleOf(design, rows);
});
