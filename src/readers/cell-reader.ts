import { dateReader } from "./dates";
import { MISSING, numberReader } from "./numbers";
import type { CellFormat } from "./table";

/** Turns one column's cells into numbers. `levels` fills up as labels are met. */
export interface CellReader {
  read: (cell: string) => number;
  levels: string[];
}

export function cellReader(format: CellFormat): CellReader {
  if (format.kind === "label") return labelReader();
  return { read: format.kind === "number" ? numberReader(format.decimal) : dateReader(format.pattern), levels: [] };
}

export function labelReader(): CellReader {
  const levels: string[] = [];
  const codes = new Map<string, number>([["", MISSING]]);
  const read = (cell: string): number => {
    let code = codes.get(cell);
    if (code === undefined) {
      const label = cell.trim().normalize();
      code = codes.get(label) ?? levels.push(label) - 1;
      codes.set(label, code).set(cell, code);
    }
    return code;
  };
  return { read, levels };
}
