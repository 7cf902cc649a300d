import * as live from "../live/evaluation";
import type { TableSource } from "./sources/table-source";

/** The state of one of the editor's sources. */
export const Evaluation = live.Evaluation<TableSource>;
export type Evaluation = live.Evaluation<TableSource>;
