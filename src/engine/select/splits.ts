import { InputError } from "../../core/report/outcome";
import { listed, quoted } from "../../core/report/words";
import type { ColumnValues } from "../../core/segments/feature";
import { splitKindOf, type SplitKind } from "../../roles/guess/split";
import { groupRows, type Rows } from "./row-order";

/** In order of their claim to be the headline. Rows of any other label, or of none, were not trained on. */
const RANKING: (SplitKind | undefined)[] = ["test", "validation", undefined, "train"];
const OTHER = RANKING.indexOf(undefined);

export interface Split {
  name: string;
  /** Its place in the ranking. */
  rank: number;
  rows: Uint32Array;
}

/** The splits that have rows, the headline first. */
export function splitRows(rows: Rows, { values, levels = [], name }: ColumnValues): Split[] {
  const kinds = levels.map((level) => splitKindOf(level, name));
  if (!kinds.some(Boolean)) {
    throw new InputError(
      `${quoted(name)} holds ${listed(levels.map(quoted))}. A split column needs labels such as train, validation and test.`,
    );
  }
  const ranks = kinds.map((kind) => RANKING.indexOf(kind));
  const others = levels.filter((_, level) => !kinds[level]);
  const otherName = others.length === 1 && !values.includes(NaN) ? others[0] : "other";
  return groupRows(rows, values.length, RANKING.length, (row) => ranks[values[row]] ?? OTHER)
    .map((group, rank) => ({ name: RANKING[rank] ?? otherName, rank, rows: group }))
    .filter((split) => split.rows.length > 0);
}

/** How a sentence calls a split's row: training row, test row, "future" row. */
export function splitNoun(split: string | undefined): string {
  if (split === undefined) return "row";
  if (split === "train") return "training row";
  return `${[...RANKING, "other"].includes(split) ? split : quoted(split)} row`;
}
