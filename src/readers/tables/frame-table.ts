import { InputError } from "../../core/report/outcome";
import type { RowPlace } from "../../core/report/row-place";
import { cellReader } from "../cells/cell-reader";
import { numberText, previewRows, signless, unambiguous } from "../cells/typed-cells";
import { checkColumnCount, checkRowCount } from "../limits";
import { uniqueNames, type Column, type ColumnRequest, type Contents, type Table } from "../table";

/** An array of strings, or anything that renders its cells on demand. Dates are ISO text. */
export interface TextCells {
  readonly length: number;
  at(row: number): string | undefined;
}

/** A missing number is NaN, and missing text is empty. */
export type Cells = Float64Array | TextCells;

/** Columns of equal length. */
export interface Frame {
  columns: { name: string; cells: Cells }[];
  /** The index, which names each row. */
  labels?: Cells;
  notes: string[];
}

/** Columns that are already in memory. */
export class FrameTable implements Table {
  readonly names: string[];
  readonly preview: string[][];
  private readonly rows: number;

  constructor(private readonly frame: Frame) {
    const { columns } = frame;
    this.rows = columns.at(0)?.cells.length ?? 0;
    if (this.rows === 0) throw new InputError("The table is empty. It needs rows of actual and predicted values.");
    checkColumnCount(columns.length);
    checkRowCount(this.rows);
    this.names = uniqueNames(columns.map(({ name }) => name));
    this.preview = previewRows(this.rows, columns.length).map((row) =>
      columns.map(({ cells }) => previewText(cells, row)),
    );
  }

  read(requests: ColumnRequest[], onProgress: (fraction: number) => void): Promise<Contents> {
    const columns = requests.map((request, at) => {
      onProgress(at / requests.length);
      return this.column(request);
    });
    return Promise.resolve({ rows: this.rows, columns, broken: [], notes: this.frame.notes });
  }

  cells(rows: number[]): Promise<string[][]> {
    return Promise.resolve(rows.map((row) => this.frame.columns.map(({ cells }) => cellText(cells, row))));
  }

  locate(row: number): RowPlace {
    const { labels } = this.frame;
    return labels ? { row: row + 1, label: cellText(labels, row) } : { row: row + 1 };
  }

  private column({ index, format }: ColumnRequest): Column {
    const { cells } = this.frame.columns[index];
    if (cells instanceof Float64Array && format.kind === "number") {
      const values = cells.includes(-Infinity) ? cells.map(signless) : cells;
      return { values, levels: [] };
    }
    const { read, levels } = cellReader(format);
    const values = new Float64Array(this.rows);
    for (let row = 0; row < values.length; row++) values[row] = read(cellText(cells, row));
    return { values, levels };
  }
}

export function cellText(cells: Cells, row: number): string {
  return cells instanceof Float64Array ? numberText(cells[row]) : (cells.at(row) ?? "");
}

function previewText(cells: Cells, row: number): string {
  const text = cellText(cells, row);
  return cells instanceof Float64Array ? unambiguous(text) : text;
}
