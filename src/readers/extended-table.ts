import type { RowPlace } from "../core/report";
import { FrameTable, type Frame } from "./frame-table";
import { readNumber } from "./numbers";
import { profileColumns, type Profile } from "./profile";
import { uniqueNames, type ColumnRequest, type Contents, type Table } from "./table";
import { previewRows, unambiguous } from "./typed-cells";

/** A table with more columns after its own, such as fitted or joined values. Its rows keep their places. */
export class ExtendedTable implements Table {
  readonly names: string[];
  preview: string[][] = [];

  private constructor(
    private readonly base: Table,
    private readonly added: FrameTable,
    /** What a read of the base found. */
    private readonly contents: Omit<Contents, "columns">,
  ) {
    this.names = uniqueNames([...base.names, ...added.names]);
  }

  /** `added` has a cell for each of the base's rows. A name that is taken gets a number, so look it up in `names`. */
  static async of(base: Table, contents: Omit<Contents, "columns">, added: Frame): Promise<ExtendedTable> {
    const table = new ExtendedTable(base, new FrameTable(added), {
      ...contents,
      notes: [...contents.notes, ...added.notes],
    });
    const rows = await table.cells(previewRows(contents.rows, table.names.length));
    table.preview = rows.map((cells) =>
      cells.map((cell, index) => (index < base.names.length ? cell : unambiguous(cell))),
    );
    return table;
  }

  /**
   * Every column on this table's preview. The base's columns are read as in `own`, their file's profile, and the added
   * ones as plain numbers: neither says anything of the other's decimal mark.
   */
  profile(own: Profile[]): Profile[] {
    return profileColumns(this, ".").map((column) => {
      const base = own.at(column.index);
      if (!base) return column;
      const values = Float64Array.from(column.cells, (cell) => readNumber(cell)[base.decimal]);
      return { ...base, cells: column.cells, values };
    });
  }

  async read(requests: ColumnRequest[], onProgress: (fraction: number) => void): Promise<Contents> {
    const width = this.base.names.length;
    const own = requests.filter(({ index }) => index < width);
    const extra = requests
      .filter(({ index }) => index >= width)
      .map((request) => ({ ...request, index: request.index - width }));
    const ownColumns = own.length > 0 ? (await this.base.read(own, onProgress)).columns : [];
    const extraColumns = (await this.added.read(extra, () => {})).columns;
    return {
      ...this.contents,
      columns: requests.flatMap(({ index }) => (index < width ? ownColumns : extraColumns).splice(0, 1)),
    };
  }

  async cells(rows: number[], columns?: number[]): Promise<string[][]> {
    const own = await this.base.cells(
      rows,
      columns?.filter((index) => index < this.base.names.length),
    );
    const extra = await this.added.cells(rows);
    return own.map((cells, at) => this.joined(cells, extra[at]));
  }

  locate(row: number): RowPlace {
    return this.base.locate(row);
  }

  /** A row of text may have too few cells, or too many. */
  private joined(own: string[], extra: string[]): string[] {
    return [...this.base.names.map((_, index) => own[index] ?? ""), ...extra];
  }
}
