import { positionsWhere } from "../../core/data/positions";
import type { Profile } from "../../readers/cells/profile";
import { ExtendedTable } from "../../readers/tables/extended-table";
import { matched, MatchedTable } from "../../readers/tables/matched-table";
import { columnNamed } from "../../roles/files/named-file";
import type { ColumnStore } from "../columns/column-store";
import type { Match } from "./match-by-key";
import { valuesOf, type OpenedFile } from "./opened-file";

/** A file with actual values, which may have cases that the joined table lacks. */
export interface OtherCases {
  name: string;
  store: ColumnStore;
  /** The file's own profiles, named as the joined table names them. */
  columns: Profile[];
  /** For each row of the joined table, its row in this file or −1. */
  rows: Float64Array;
  /** This file's column for each of the joined table's actual columns. */
  actuals: Map<string, Profile>;
  /** The joined table's prediction columns that come from this file. */
  ownModels: string[];
}

/** Gathers the columns that other files add to the first. */
export class JoinedColumns {
  private readonly added = new Map<string, Float64Array>();
  /** The name in the joined table of each column that has a role. */
  private readonly names = new Map<Profile, string>();

  constructor(
    private readonly first: OpenedFile,
    private readonly matches: Map<OpenedFile, Match>,
  ) {}

  /** A column's numbers, in the row order of the first file. */
  async valuesOf(file: OpenedFile, profile: Profile): Promise<Float64Array> {
    const [values, match] = [await valuesOf(file, profile), this.matches.get(file)];
    return match ? matched(values, match.rows) : values;
  }

  /** `sources` are the files' columns that it stands for. With no `values`, the first file has it already. */
  add(name: string, sources: Profile[], values?: Float64Array): string {
    if (values) this.added.set(name, values);
    for (const source of sources) this.names.set(source, name);
    return name;
  }

  nameOf(profile: Profile): string {
    return this.names.get(profile) ?? columnNamed(this.first, profile.name)?.name ?? profile.name;
  }

  /** The joined table. It borrows the other files' remaining columns, each name once, and reads them on demand. */
  async table(): Promise<{ store: ColumnStore; columns: Profile[]; borrowed: Map<string, OpenedFile> }> {
    const { first, matches, added } = this;
    const taken = new Set([...first.store.table.names, ...added.keys()].map((name) => name.toLowerCase()));
    const isNew = ({ name }: Profile) => !taken.has(name.toLowerCase()) && taken.add(name.toLowerCase());
    const lenders = [...matches]
      .map(([file, { rows }]) => ({
        file,
        rows,
        columns: file.columns.filter((column) => !this.names.has(column) && column.kind !== "empty" && isNew(column)),
      }))
      .filter(({ columns }) => columns.length > 0);
    const unmatched = [...matches].flatMap(([file, { rows }]) =>
      Array.from(
        positionsWhere(rows.length, (row) => rows[row] < 0),
        (row) => ({ row, cause: `no match in ${file.name}` }),
      ),
    );
    const notes = [...matches].flatMap(([file, match]) => [
      ...file.store.contents.notes.map((note) => `${file.name}: ${note}`),
      ...match.notes,
    ]);
    const { contents } = first.store;
    const table = await ExtendedTable.of(
      first.store.table,
      { ...contents, broken: [...unmatched, ...contents.broken] },
      { columns: [...added].map(([name, cells]) => ({ name, cells })), notes },
      lenders.map(
        ({ file, columns, rows }) =>
          new MatchedTable(
            file.store.table,
            columns.map(({ index }) => index),
            rows,
          ),
      ),
    );
    const store = first.store.extendedTo(
      table,
      table.profiler(
        first.columns,
        lenders.flatMap(({ columns }) => columns),
      ),
    );
    store.contents = table.contents;
    return {
      store,
      columns: store.profile(),
      borrowed: new Map(lenders.flatMap(({ file, columns }) => columns.map(({ name }) => [name, file] as const))),
    };
  }

  /** Undefined for the first file, whose cases are the table's. */
  casesOf(file: OpenedFile, actuals: Profile[], predictions: Profile[]): OtherCases | undefined {
    const rows = this.matches.get(file)?.rows;
    const columns = file.columns.map((column) => ({ ...column, name: this.nameOf(column) }));
    return (
      rows && {
        name: file.name,
        store: file.store,
        columns,
        rows,
        actuals: new Map(actuals.map(({ index }) => [columns[index].name, columns[index]])),
        ownModels: predictions.map((column) => this.nameOf(column)),
      }
    );
  }
}
