import type { Options } from "../../core/choices";
import { InputError } from "../../core/outcome";
import { counted, listed } from "../../core/words";
import { FrameTable } from "../frame-table";
import { profileColumns } from "../profile";
import { chooseRoles } from "../roles/roles";
import type { NotebookCell } from "./cell";
import { findCut, type Cut } from "./cut";
import { outputTables, type OutputTable } from "./output-tables";

/** The table that stands for a cell. */
export interface FoundTable {
  cell: NotebookCell;
  table: OutputTable;
  cut?: Cut;
  promise: number;
  /** How many of the cell's tables are as promising. */
  rivals: number;
}

const [NO_PAIR, TWO_NUMERIC_COLUMNS, PREDICTIONS] = [0, 1, 2];

/** The table of predictions among the cells' outputs. Throws the question when several cells have one. */
export function findTable(cells: NotebookCell[], options: Options): FoundTable {
  const chosen = cells.length === 1 && options.cell === undefined ? cells[0].number : options.cell;
  const [inChosen] = cells.filter(({ number }) => number === chosen).flatMap((cell) => bestOf(cell, options));
  if (inChosen) return inChosen;

  const found = mostPromising(
    cells.flatMap((cell) => bestOf(cell, options)).filter(({ promise }) => promise > NO_PAIR),
  );
  if (chosen === undefined && found.length === 1) return found[0];
  const lack =
    chosen === undefined ? "No cell of the notebook shows a table of numbers." : `Cell ${chosen} shows no table.`;
  if (found.length === 0) {
    throw new InputError(`${lack} Run a cell that shows the actual and predicted values side by side in a data frame.`);
  }
  const several = `${counted(found.length, "cell")} show tables ${found[0].promise === PREDICTIONS ? "of" : "that may hold"} predictions.`;
  throw new InputError(chosen === undefined ? several : lack, { kind: "cell", candidates: found.map(describe) });
}

function bestOf(cell: NotebookCell, options: Options): FoundTable[] {
  const tables = mostPromising(
    outputTables(cell.outputs).map((table) => ({ table, promise: promiseOf(table, options) })),
  );
  return tables.slice(-1).map((best) => ({ ...best, cell, cut: findCut(cell, best.table), rivals: tables.length }));
}

function mostPromising<Item extends { promise: number }>(items: Item[]): Item[] {
  const most = items.reduce((highest, { promise }) => Math.max(highest, promise), NO_PAIR);
  return items.filter(({ promise }) => promise === most);
}

function promiseOf({ frame }: OutputTable, options: Options): number {
  const columns = profileColumns(new FrameTable(frame), options.decimal);
  try {
    chooseRoles(columns, options);
    return PREDICTIONS;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return columns.filter(({ kind }) => kind === "number").length < 2 ? NO_PAIR : TWO_NUMERIC_COLUMNS;
  }
}

function describe({ cell, table, cut }: FoundTable): { cell: number; description: string } {
  const size = cut?.isByCode
    ? `a part, ${counted(table.rows.shown, "row")}`
    : (cut?.shows ?? counted(table.rows.shown, "row"));
  return { cell: cell.number, description: `${listed(table.frame.columns.map(({ name }) => name))} (${size})` };
}
