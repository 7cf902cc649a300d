import { checkDistinctCount } from "../limits";
import type { CellFormat, Column, ColumnRequest } from "../table";
import { dateReader } from "./dates";
import { MISSING, numberReader } from "./numbers";

/** Turns one column's cells into numbers. `levels` fills up as labels, or unusual spellings of numbers, are met. */
export interface CellReader {
  read: (cell: string) => number;
  /** Reads each row's cell at `index`. A row that is too short has a missing value. */
  readRows: (rows: string[][], index: number, into: Float64Array, offset: number) => void;
  levels: string[];
}

export function cellReader(format: CellFormat): CellReader {
  if (format.kind === "label") return labelReader();
  return format.kind === "number" ? numberReader(format) : cellByCell(dateReader(format.pattern), []);
}

/** Columns of `length` rows, which `add` fills from the top. */
export function columnFiller(requests: ColumnRequest[], length: number) {
  const readers = requests.map(({ format }) => cellReader(format));
  const columns = readers.map(({ levels }): Column => ({ values: new Float64Array(length), levels }));
  let filled = 0;
  const add = (rows: string[][]) => {
    requests.forEach(({ index }, at) => readers[at].readRows(rows, index, columns[at].values, filled));
    filled += rows.length;
  };
  return { columns, add };
}

/** Numbers labels in the order in which they are met. */
export function labelCoder() {
  const levels: string[] = [];
  const codes = new Map<string, number>([["", MISSING]]);
  const add = (label: string) => {
    checkDistinctCount(codes.size);
    codes.set(label, levels.length);
    return levels.push(label) - 1;
  };
  const codeOf = (label: string) => codes.get(label) ?? add(label);
  return { levels, codes, codeOf };
}

export function labelReader(): CellReader {
  const { levels, codes, codeOf } = labelCoder();
  const read = (cell: string): number => {
    let code = codes.get(cell);
    if (code === undefined) {
      const label = cell.trim().normalize();
      code = codeOf(label);
      if (label !== cell) codes.set(cell, code);
    }
    return code;
  };
  return cellByCell(read, levels);
}

function cellByCell(read: CellReader["read"], levels: string[]): CellReader {
  const readRows: CellReader["readRows"] = (rows, index, into, offset) => {
    for (let row = 0, last = "", value = MISSING; row < rows.length; row++) {
      const cell = index < rows[row].length ? rows[row][index] : "";
      // A sorted table repeats its labels and dates, and comparing two cells is quicker than looking one up.
      if (cell !== last) value = read((last = cell));
      into[offset + row] = value;
    }
  };
  return { read, readRows, levels };
}
