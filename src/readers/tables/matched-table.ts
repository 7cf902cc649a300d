import { allocate } from "../../core/data/memory";
import { MISSING } from "../cells/numbers";
import type { Column, ColumnRequest, Table } from "../table";
import { readAt } from "./read-at";

/** The values at these rows, and a missing one for −1. */
export function matched(values: Float64Array, rows: ArrayLike<number>): Float64Array {
  const moved = allocate(rows.length);
  for (let row = 0; row < rows.length; row++) moved[row] = rows[row] < 0 ? MISSING : values[rows[row]];
  return moved;
}

/** Keeps only the labels that these rows have, in order of first appearance. */
function matchedColumn({ values, levels }: Column, { format }: ColumnRequest, rows: ArrayLike<number>): Column {
  const column: Column = { values: matched(values, rows), levels: [] };
  if (format.kind !== "label") return { ...column, levels };
  const codes = new Int32Array(levels.length).fill(-1);
  column.values.forEach((level, row) => {
    if (Number.isNaN(level)) return;
    if (codes[level] < 0) codes[level] = column.levels.push(levels[level]) - 1;
    column.values[row] = codes[level];
  });
  return column;
}

/** Some of a table's columns, in the row order of another table. Nothing is read until it is asked for. */
export class MatchedTable {
  readonly names: string[];

  /** `rows` has, for each row of the other table, its row in `source` or −1. `source` must have been read once. */
  constructor(
    private readonly source: Table,
    private readonly indices: number[],
    private readonly rows: Float64Array,
  ) {
    this.names = indices.map((index) => source.names[index]);
  }

  async read(requests: ColumnRequest[], onProgress: (fraction: number) => void): Promise<{ columns: Column[] }> {
    const { columns } = await this.source.read(this.inSource(requests), onProgress);
    return { columns: columns.map((column, at) => matchedColumn(column, requests[at], this.rows)) };
  }

  async readAt(requests: ColumnRequest[], rows: number[]): Promise<Column[]> {
    const { picked, places } = this.pick(rows);
    const columns = await readAt(this.source, this.inSource(requests), picked);
    return columns.map((column, at) => matchedColumn(column, requests[at], places));
  }

  async cells(rows: number[], columns = [...this.names.keys()]): Promise<string[][]> {
    const { picked, places } = this.pick(rows);
    const found = await this.source.cells(
      picked,
      columns.map((column) => this.indices[column]),
    );
    return places.map((place) => (place < 0 ? [] : this.indices.map((index) => found[place][index] ?? "")));
  }

  private inSource(requests: ColumnRequest[]): ColumnRequest[] {
    return requests.map(({ index, format }) => ({ index: this.indices[index], format }));
  }

  /** The source's rows for these, in order and once each, and where each of these is among them. */
  private pick(rows: number[]): { picked: number[]; places: number[] } {
    const wanted = rows.map((row) => this.rows[row]);
    const picked = [...new Set(wanted)].filter((row) => row >= 0).sort((a, b) => a - b);
    const placeOf = new Map(picked.map((row, place) => [row, place]));
    return { picked, places: wanted.map((row) => placeOf.get(row) ?? -1) };
  }
}
