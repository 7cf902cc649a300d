import type { Column, ColumnRequest, Contents, Table } from "../readers/table";

const keyOf = ({ index, format }: ColumnRequest) => JSON.stringify([index, format]);

/** Keeps the columns that were read, so that a new choice reads only what it adds. */
export class ColumnStore {
  private readonly columns = new Map<string, Column>();
  /** What the last read found, apart from the columns. Every read finds the same. */
  contents: Omit<Contents, "columns"> = { rows: 0, broken: [], notes: [] };

  constructor(readonly table: Table) {}

  /** Reads all that are still lacking in one pass. */
  async load(requests: ColumnRequest[], onProgress: (fraction: number) => void): Promise<void> {
    const lacking = [...new Map(requests.map((request) => [keyOf(request), request]))].filter(
      ([key]) => !this.columns.has(key),
    );
    if (lacking.length === 0) return;
    const { columns, ...contents } = await this.table.read(
      lacking.map(([, request]) => request),
      onProgress,
    );
    lacking.forEach(([key], at) => this.columns.set(key, columns[at]));
    this.contents = contents;
  }

  get(request: ColumnRequest): Column {
    const column = this.columns.get(keyOf(request));
    if (!column) throw new Error(`Column ${request.index} was not loaded`);
    return column;
  }
}
