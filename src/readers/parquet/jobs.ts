import { defineJob } from "../../threads/job";
import { columnArrays } from "../table";

export const READ_ROW_GROUP = defineJob(
  "parquet row group",
  async () => (await import("./row-group")).readRowGroup,
  columnArrays,
);
