import type { Options } from "../core/choices/options";
import { unlessRefused } from "../core/report/outcome";
import { profileColumns } from "../readers/cells/profile";
import type { TableChoice } from "../readers/table";
import { choosePairs } from "./pairs/choose-pairs";

/** What picks a table from a source that has several. With no cell chosen, the last version's holds. */
export function tableChoice(options: Options): TableChoice {
  const { cell, cellMarks, slice, pairing, decimal, earlier } = options;
  return {
    ...{ cell, slice, pairing, decimal },
    cellMarks: cellMarks ?? (cell === undefined ? earlier?.cell?.marks : undefined),
    holdsPredictions: (table) =>
      unlessRefused(() => choosePairs(profileColumns(table, decimal), options)) !== undefined,
  };
}
