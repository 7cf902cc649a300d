import type { Choices } from "../../core/choices/choices";
import { InputError, type CutQuestion } from "../../core/report/outcome";
import { counted, formatCount } from "../../core/report/words";
import type { NotebookCell } from "./cell";
import type { OutputTable } from "./output-tables";
import type { ShownCode } from "./shown-code";
import type { Origin } from "./shown-expression";
import { lengthOf, type Extent } from "./shown-table";
import { outline } from "./statements";

/** How a table falls short of the one to score, and what its code says about that one. */
export interface Cut extends Partial<Origin> {
  /** Such as "10 of 5,000 rows". */
  shows: string;
  /** Whether the code chose the rows, and not the display. */
  isByCode: boolean;
}

/** Undefined when the table is whole. */
export function findCut(
  table: OutputTable,
  { purpose, own, whole }: ShownCode,
  choice: Choices["slice"],
): Cut | undefined {
  if (purpose === "preview" || (purpose === "either" && choice === "whole")) {
    const shows = `only ${counted(table.rows.shown, "row")} of a table, because its code takes a part`;
    return { ...whole, shows, isByCode: true };
  }
  const lacking = [share(table.rows, "row"), share(table.columns, "column")].filter(Boolean);
  if (lacking.length === 0) return undefined;
  // A slice is found in its variable by its length.
  const variable = own?.isSlice && lengthOf(table.rows) === undefined ? undefined : own?.variable;
  return { ...own, variable, shows: lacking.join(" and "), isByCode: false };
}

export function cutQuestion(cell: NotebookCell, table: OutputTable, cut: Cut): CutQuestion {
  return {
    kind: "cut",
    cell: cell.number,
    variable: cut.variable,
    isResult: table.kind === "result" && !cut.isByCode,
    saveCode: saveCode(cell, cut.subject?.text ?? "df"),
  };
}

export function cutError(cell: NotebookCell, table: OutputTable, cut: Cut): InputError {
  const harm = table.rows.isCut || cut.isByCode ? "Metrics of those rows would mislead." : "The others may matter.";
  return new InputError(`The output of cell ${cell.number} shows ${cut.shows}. ${harm}`, cutQuestion(cell, table, cut));
}

export function sliceError(cell: NotebookCell, { rows }: OutputTable): InputError {
  const length = lengthOf(rows);
  const taken = length === undefined ? "some rows" : counted(length, "row");
  return new InputError(
    `The code of cell ${cell.number} takes ${taken} of a table. They could be the rows to score, or only a preview.`,
    { kind: "slice" },
  );
}

function share({ shown, total, isCut }: Extent, noun: string): string {
  if (!isCut) return "";
  return total && Number.isFinite(total)
    ? `${formatCount(shown)} of ${counted(total, noun)}`
    : `only ${formatCount(shown)} of its table's ${noun}s`;
}

function saveCode({ language, outputs }: NotebookCell, subject: string): string {
  if (language === "r") return `write.csv(${subject}, "predictions.csv")`;
  const isPolars = outputs.some(({ data }) => /^shape: \(/m.test(data["text/plain"] ?? ""));
  const frame = /^[\p{L}\p{N}_.()[\]]+$/u.test(outline(subject.replace(/"[^"]*"|'[^']*'/g, "_")))
    ? subject
    : `(${subject})`;
  return `${frame}.${isPolars ? "write_csv" : "to_csv"}("predictions.csv")`;
}
