import type { RowPlace } from "../../core/report/row-place";
import { readNumber } from "../cells/numbers";
import { profileColumns, type Profile, type Profiler } from "../cells/profile";
import { previewRows, unambiguous } from "../cells/typed-cells";
import { uniqueNames, type Column, type ColumnRequest, type Contents, type Table } from "../table";
import { FrameTable, type Frame } from "./frame-table";
import { MatchedTable } from "./matched-table";
import { readAt } from "./read-at";

type Part = Table | MatchedTable;

/** A table with more columns after its own, such as fitted or joined values. Its rows keep their places. */
export class ExtendedTable implements Table {
  readonly names: string[];
  preview: string[][] = [];
  /** Side by side, each with the index of its first column. */
  private readonly parts: { part: Part; start: number }[] = [];

  private constructor(
    private readonly base: Table,
    more: Part[],
    /** What a read of the base found. */
    readonly contents: Omit<Contents, "columns">,
  ) {
    const names: string[] = [];
    for (const part of [base, ...more]) {
      this.parts.push({ part, start: names.length });
      names.push(...part.names);
    }
    this.names = uniqueNames(names);
  }

  /**
   * `added` has a cell for each of the base's rows, and the columns of `borrowed` follow it. A name that is taken gets a
   * number, so look it up in `names`.
   */
  static async of(
    base: Table,
    contents: Omit<Contents, "columns">,
    added: Frame,
    borrowed: MatchedTable[] = [],
  ): Promise<ExtendedTable> {
    const table = new ExtendedTable(base, [new FrameTable(added), ...borrowed], {
      ...contents,
      notes: [...contents.notes, ...added.notes],
    });
    const isAdded = (index: number) => index >= base.names.length && index < base.names.length + added.columns.length;
    const rows = await table.cells(previewRows(contents.rows, table.names.length));
    table.preview = rows.map((cells) => cells.map((cell, index) => (isAdded(index) ? unambiguous(cell) : cell)));
    return table;
  }

  /**
   * Profiles every column on this table's preview. The base's columns and the borrowed ones are read as in their own files'
   * profiles, and the added ones as plain numbers: none says anything of another's decimal mark.
   */
  profiler(own: Profile[], borrowed: Profile[] = []): Profiler {
    const firstBorrowed = this.names.length - borrowed.length;
    return (previewed, _, extraRows) =>
      profileColumns(previewed, ".", extraRows).map((column) => {
        const { index, name, cells } = column;
        const inFile = index < firstBorrowed ? own.at(index) : borrowed[index - firstBorrowed];
        if (!inFile) return column;
        const values = Float64Array.from(cells, (cell) => readNumber(cell)[inFile.decimal]);
        return { ...inFile, index, name, cells, values };
      });
  }

  async read(requests: ColumnRequest[], onProgress: (fraction: number) => void): Promise<Contents> {
    const columns = await this.fromParts(
      requests,
      async (part, own) => (await part.read(own, part === this.base ? onProgress : () => {})).columns,
    );
    return { ...this.contents, columns };
  }

  readAt(requests: ColumnRequest[], rows: number[]): Promise<Column[]> {
    return this.fromParts(requests, (part, own) =>
      part instanceof MatchedTable ? part.readAt(own, rows) : readAt(part, own, rows),
    );
  }

  async cells(rows: number[], columns?: number[]): Promise<string[][]> {
    const joined = rows.map((): string[] => []);
    for (const { part, start } of this.parts) {
      const own = columns?.map((index) => index - start).filter((index) => index >= 0 && index < part.names.length);
      const found = own?.length === 0 ? [] : await part.cells(rows, own);
      // A row of text may have too few cells, or too many.
      joined.forEach((cells, at) => part.names.forEach((_, index) => cells.push(found.at(at)?.[index] ?? "")));
    }
    return joined;
  }

  locate(row: number): RowPlace {
    return this.base.locate(row);
  }

  /** Asks each part for its own columns, and no part that has none of them. */
  private async fromParts(
    requests: ColumnRequest[],
    read: (part: Part, own: ColumnRequest[]) => Promise<Column[]>,
  ): Promise<Column[]> {
    const columns: Column[] = [];
    for (const { part, start } of this.parts) {
      const own = requests
        .map(({ index, format }, place) => ({ request: { index: index - start, format }, place }))
        .filter(({ request: { index } }) => index >= 0 && index < part.names.length);
      if (own.length === 0) continue;
      const found = await read(
        part,
        own.map(({ request }) => request),
      );
      own.forEach(({ place }, at) => (columns[place] = found[at]));
    }
    return columns;
  }
}
