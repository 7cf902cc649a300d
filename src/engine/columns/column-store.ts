import type { DecimalMark } from "../../core/choices/choices";
import { gather } from "../../core/data/positions";
import { checkAllNumbers } from "../../readers/cells/number-checks";
import { profileColumns, type Profile, type Profiler } from "../../readers/cells/profile";
import type { Column, ColumnRequest, Contents, Table } from "../../readers/table";
import { readAt } from "../../readers/tables/read-at";
import type { LoadedColumn, Wanted } from "./wanted";

const requestFor = ({ profile, format }: Wanted): ColumnRequest => ({ index: profile.index, format });
const keyOf = ({ profile, format }: Wanted) => JSON.stringify([profile.index, format]);

function loaded({ profile, format }: Wanted, { values, levels }: Column): LoadedColumn {
  return { profile, format, name: profile.name, values, levels: format.kind === "label" ? levels : undefined };
}

/** Keeps the columns that were read, so that a new choice reads only what it adds. */
export class ColumnStore {
  private readonly columns = new Map<string, Column>();
  /** What the last read found, apart from the columns. Every read finds the same. */
  contents: Omit<Contents, "columns"> = { rows: 0, broken: [], notes: [] };

  /** The rows that roles are guessed from: at first the table's preview. `extraRows` are added where it misleads. */
  preview: string[][];
  readonly extraRows: string[][] = [];
  /** The doubts for which the preview has been replaced by slices, each of which is tried once. */
  readonly slicedFor = new Set<string>();
  /** Columns to read along with the next that are, which costs far less than a pass of their own. */
  alongside: Wanted[] = [];

  /** An extended table needs a `profiler` that knows which file each column is from. */
  constructor(
    readonly table: Table,
    private readonly profiler: Profiler = profileColumns,
  ) {
    this.preview = table.preview;
  }

  profile(decimal?: DecimalMark): Profile[] {
    const { names, delimiter } = this.table;
    return this.profiler({ names, delimiter, preview: this.preview }, decimal, this.extraRows);
  }

  /** A store for a table that begins with this one's columns, which need not be read again. */
  extendedTo(table: Table, profiler: Profiler): ColumnStore {
    const store = new ColumnStore(table, profiler);
    store.contents = this.contents;
    for (const [key, column] of this.columns) store.columns.set(key, column);
    return store;
  }

  /** Reads all that are still lacking in one pass. */
  async load(wanted: Wanted[], onProgress: (fraction: number) => void = () => {}): Promise<void> {
    const isLacking = (column: Wanted) => !this.columns.has(keyOf(column));
    if (wanted.some(isLacking)) {
      const lacking = new Map(
        [...wanted, ...this.alongside.splice(0)].filter(isLacking).map((own) => [keyOf(own), own]),
      );
      const { columns, ...contents } = await this.table.read([...lacking.values()].map(requestFor), onProgress);
      [...lacking.keys()].forEach((key, at) => this.columns.set(key, columns[at]));
      this.contents = contents;
    }
    for (const column of wanted) if (column.isStrict) checkAllNumbers(column.profile, this.stored(column).levels);
  }

  get(wanted: Wanted): LoadedColumn {
    return loaded(wanted, this.stored(wanted));
  }

  private stored(wanted: Wanted): Column {
    const column = this.columns.get(keyOf(wanted));
    if (!column) throw new Error(`${wanted.profile.name} was not loaded`);
    return column;
  }

  /** Whole columns, cut down to these rows. Undefined stands for all rows. */
  async atRows(wanted: Wanted[], rows: Uint32Array | undefined): Promise<LoadedColumn[]> {
    await this.load(wanted);
    return wanted
      .map((column) => this.get(column))
      .map((column) => (rows ? { ...column, values: gather(column.values, rows) } : column));
  }

  /** The same for a small share of a large table, without reading the rest of it. */
  async sampleRows(wanted: Wanted[], rows: Uint32Array): Promise<LoadedColumn[]> {
    if (wanted.every((column) => this.columns.has(keyOf(column)))) return this.atRows(wanted, rows);
    const inFileOrder = Array.from(rows.keys()).sort((a, b) => rows[a] - rows[b]);
    const columns = await readAt(
      this.table,
      wanted.map(requestFor),
      inFileOrder.map((place) => rows[place]),
    );
    return columns.map(({ values, levels }, at) => {
      const placed = new Float64Array(rows.length);
      for (let i = 0; i < placed.length; i++) placed[inFileOrder[i]] = values[i];
      return loaded(wanted[at], { values: placed, levels });
    });
  }
}
