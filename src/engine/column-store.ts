import { gather } from "../core/observations";
import type { ColumnValues } from "../core/segments/feature";
import { numberFormat, type Profile } from "../readers/profile";
import { readAt } from "../readers/read-at";
import type { CellFormat, ColumnRequest, Contents, Table } from "../readers/table";

/** A column, and how to read it. */
export interface Wanted {
  profile: Profile;
  format: CellFormat;
}

export type LoadedColumn = Wanted & ColumnValues;

export const asNumbers = (profile: Profile): Wanted => ({ profile, format: numberFormat(profile) });
export const asLabels = (profile: Profile): Wanted => ({ profile, format: { kind: "label" } });

/** For a column that is not scored, whose decimal mark is not worth a question. */
export function asItIs(profile: Profile): Wanted {
  return profile.kind === "number"
    ? { profile, format: { kind: "number", decimal: profile.decimal } }
    : asLabels(profile);
}

const requestFor = ({ profile, format }: Wanted): ColumnRequest => ({ index: profile.index, format });
const keyOf = ({ profile, format }: Wanted) => JSON.stringify([profile.index, format]);

function loaded({ profile, format }: Wanted, values: Float64Array, levels: string[]): LoadedColumn {
  return { profile, format, name: profile.name, values, levels: format.kind === "label" ? levels : undefined };
}

/** Keeps the columns that were read, so that a new choice reads only what it adds. */
export class ColumnStore {
  private readonly columns = new Map<string, LoadedColumn>();
  /** What the last read found, apart from the columns. Every read finds the same. */
  contents: Omit<Contents, "columns"> = { rows: 0, broken: [], notes: [] };

  constructor(readonly table: Table) {}

  /** A store for a table that begins with this one's columns, which need not be read again. */
  extendedTo(table: Table): ColumnStore {
    const store = new ColumnStore(table);
    store.contents = this.contents;
    for (const [key, column] of this.columns) store.columns.set(key, column);
    return store;
  }

  /** Reads all that are still lacking in one pass. */
  async load(wanted: Wanted[], onProgress: (fraction: number) => void = () => {}): Promise<void> {
    const lacking = [...new Map(wanted.map((column) => [keyOf(column), column]))].filter(
      ([key]) => !this.columns.has(key),
    );
    if (lacking.length === 0) return;
    const requests = lacking.map(([, column]) => requestFor(column));
    const { columns, ...contents } = await this.table.read(requests, onProgress);
    lacking.forEach(([key, column], at) =>
      this.columns.set(key, loaded(column, columns[at].values, columns[at].levels)),
    );
    this.contents = contents;
  }

  get(wanted: Wanted): LoadedColumn {
    const column = this.columns.get(keyOf(wanted));
    if (!column) throw new Error(`${wanted.profile.name} was not loaded`);
    return { ...column, profile: wanted.profile };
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
      return loaded(wanted[at], placed, levels);
    });
  }
}
