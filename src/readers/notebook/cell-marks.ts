import { createHash } from "node:crypto";
import { withMarks } from "../../core/choices/trace";
import { InputError } from "../../core/report/outcome";
import type { TableChoice } from "../table";
import type { NotebookCell } from "./cell";

/** A cell is known by its id, or where a notebook has none or was made anew, by its code. */
export function cellMarks(id: unknown, code: string): string[] {
  const hash = createHash("sha256").update(code.replaceAll("\r\n", "\n").trim()).digest("base64").slice(0, 16);
  return [...(typeof id === "string" ? [`id ${id}`] : []), `code ${hash}`];
}

/** The choice with the number that the chosen cell has now. Another cell that took its place is never meant. */
export function withCellFound(cells: NotebookCell[], choice: TableChoice): TableChoice {
  const marks = choice.cellMarks;
  if (!marks) return choice;
  const cell = withMarks(cells, marks);
  if (cell) return { ...choice, cell: cell.number };
  throw new InputError("The cell that showed this table is no longer in the notebook.");
}
