import { readNumber, UNREADABLE } from "../cells/numbers";

/** What the table's rows look like, by which a line that could be something else is known for one. */
export interface RowShape {
  width: number;
  /** The columns that hold numbers. */
  numeric: number[];
  /** Whether rows leave their empty last cells off. Never between spaces, where an empty cell leaves no trace. */
  isRagged: boolean;
}

export type CellKind = "number" | "text" | "missing";

export function kindOf(cell = ""): CellKind {
  const value = readNumber(cell)["."];
  return value === UNREADABLE ? "text" : Number.isNaN(value) ? "missing" : "number";
}

export function mostCommon(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] >= best[1] ? entry : best), [0, 0])[0];
}

/** Judged by the lower half of the records, which is clear of any header. */
export function shapeOf(records: string[][], width: number): RowShape {
  const body = records.filter((cells) => cells.length === width);
  const lower = body.slice(body.length >> 1).slice(-20);
  const numeric = Array.from({ length: width }, (_, index) => index).filter((index) => {
    const kinds = lower.map((cells) => kindOf(cells[index])).filter((kind) => kind !== "missing");
    return 2 * kinds.filter((kind) => kind === "number").length > kinds.length;
  });
  return { width, numeric, isRagged: false };
}

/** How many of the numeric columns hold this kind of cell. */
export function countOf(kind: CellKind, cells: string[], { numeric }: RowShape): number {
  return numeric.filter((index) => kindOf(cells[index]) === kind).length;
}

export function fitsWidth(cells: string[], { width, isRagged }: RowShape): boolean {
  return cells.length < width ? isRagged : cells.slice(width).every((cell) => cell.trim() === "");
}
