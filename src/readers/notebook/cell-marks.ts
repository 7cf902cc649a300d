import { createHash } from "node:crypto";
import type { Options } from "../../core/choices/choices";
import { InputError } from "../../core/report/outcome";
import { withMarks } from "../../core/choices/trace";
import type { NotebookCell } from "./cell";

/** A cell is known by its id, or where a notebook has none or was made anew, by its code. */
export function cellMarks(id: unknown, code: string): string[] {
  const hash = createHash("sha256").update(code.replaceAll("\r\n", "\n").trim()).digest("base64").slice(0, 16);
  return [...(typeof id === "string" ? [`id ${id}`] : []), `code ${hash}`];
}

/** The options with the number that the chosen cell has now. Another cell that took its place is never meant. */
export function withCellFound(cells: NotebookCell[], options: Options): Options {
  const marks = options.cellMarks ?? (options.cell === undefined ? options.earlier?.cell?.marks : undefined);
  if (!marks) return options;
  const cell = withMarks(cells, marks);
  if (cell) return { ...options, cell: cell.number };
  throw new InputError("The cell that showed this table is no longer in the notebook.");
}
