import { InputError, unlessRefused } from "../../core/report/outcome";
import { counted, listed } from "../../core/report/words";
import { profileColumns } from "../cells/profile";
import type { TableChoice } from "../table";
import { FrameTable } from "../tables/frame-table";
import type { NotebookCell } from "./cell";
import { findCut, type Cut } from "./cut";
import { outputTables, type OutputTable } from "./output-tables";
import { readShownCode } from "./shown-code";

/** The table that stands for a cell. */
export interface FoundTable {
  cell: NotebookCell;
  table: OutputTable;
  cut?: Cut;
  /** Whether its code takes rows that could be the table to score, or a preview. */
  isInDoubt: boolean;
  promise: number;
  /** How many of the cell's tables are as promising. */
  rivals: number;
}

interface CellReading {
  best?: FoundTable;
  /** Says which limit kept a part of the cell from being read. */
  refusal?: string;
}

const [NO_PAIR, TWO_NUMERIC_COLUMNS, PREDICTIONS] = [0, 1, 2];

const REMEDY = "Show the predictions as a plain data frame in a cell of their own, or save them as a CSV file.";

/**
 * The table of predictions among the cells' outputs, with a note if a better one may have gone unread.
 * Throws the question when several cells have one.
 */
export function findTable(cells: NotebookCell[], choice: TableChoice): FoundTable & { notes: string[] } {
  const chosen = cells.length === 1 && choice.cell === undefined ? cells[0].number : choice.cell;
  const inChosen = cells.filter(({ number }) => number === chosen).map((cell) => readCell(cell, choice));
  const { best, refusal } = inChosen.at(0) ?? {};
  if (best) return { ...best, notes: refusalNotes(inChosen) };
  if (refusal) throw new InputError(`${refusal} ${REMEDY}`);

  const readings = cells.map((cell) => readCell(cell, choice));
  const found = mostPromising(readings.flatMap(({ best }) => (best && best.promise > NO_PAIR ? best : [])));
  const notes = refusalNotes(readings);
  if (chosen === undefined && found.length === 1) return { ...found[0], notes };
  if (chosen === undefined && found.length === 0 && notes.length > 0) throw new InputError(`${notes[0]} ${REMEDY}`);
  const lack =
    chosen === undefined ? "No cell of the notebook shows a table of numbers." : `Cell ${chosen} shows no table.`;
  if (found.length === 0) {
    throw new InputError(`${lack} Run a cell that shows the actual and predicted values side by side in a data frame.`);
  }
  const several = `${counted(found.length, "cell")} show tables ${found[0].promise === PREDICTIONS ? "of" : "that may hold"} predictions.`;
  throw new InputError(chosen === undefined ? several : lack, { kind: "cell", candidates: found.map(describe) });
}

function readCell(cell: NotebookCell, choice: TableChoice): CellReading {
  const reasons: string[] = [];
  const tables = mostPromising(
    outputTables(cell.outputs, reasons).map((table) => ({ table, promise: promiseOf(table, choice) })),
  );
  const last = tables.at(-1);
  const code = last && unlessRefused(() => readShownCode(cell, last.table), reasons);
  const best = code && {
    ...last,
    cell,
    cut: findCut(last.table, code, choice.slice),
    isInDoubt: code.purpose === "either",
    rivals: tables.length,
  };
  return { best, refusal: reasons.length > 0 ? `Cell ${cell.number} was not read in full. ${reasons[0]}` : undefined };
}

function refusalNotes(readings: CellReading[]): string[] {
  const [first, ...others] = readings.flatMap(({ refusal }) => refusal ?? []);
  if (first === undefined) return [];
  return [others.length > 0 ? `${first} Limits also stopped ${counted(others.length, "later cell")}.` : first];
}

function mostPromising<Item extends { promise: number }>(items: Item[]): Item[] {
  const most = items.reduce((highest, { promise }) => Math.max(highest, promise), NO_PAIR);
  return items.filter(({ promise }) => promise === most);
}

function promiseOf({ frame }: OutputTable, choice: TableChoice): number {
  const table = new FrameTable(frame);
  if (choice.holdsPredictions?.(table)) return PREDICTIONS;
  const numeric = profileColumns(table, choice.decimal).filter(({ kind }) => kind === "number");
  return numeric.length < 2 ? NO_PAIR : TWO_NUMERIC_COLUMNS;
}

function describe({ cell, table, cut }: FoundTable): { cell: number; description: string } {
  const size = cut?.isByCode
    ? `a part, ${counted(table.rows.shown, "row")}`
    : (cut?.shows ?? counted(table.rows.shown, "row"));
  return { cell: cell.number, description: `${listed(table.frame.columns.map(({ name }) => name))} (${size})` };
}
