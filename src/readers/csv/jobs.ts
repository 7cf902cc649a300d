import { defineJob } from "../../threads/job";
import { columnArrays } from "../table";

export const READ_PIECE = defineJob("csv piece", async () => (await import("./piece")).readPiece, columnArrays);
export const READ_PICKS = defineJob("csv rows", async () => (await import("./picked-rows")).readPicks, columnArrays);
