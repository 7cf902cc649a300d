import type { AnyJob } from "../threads/job";
import { readBytes, type Bytes } from "./bytes/bytes";
import { READ_PICKS, READ_PIECE } from "./csv/jobs";
import { READ_ROW_GROUP } from "./parquet/jobs";
import type { OpenOptions, Table } from "./table";

/** Menus, pickers and folders of parts all follow from this. After a change, run `npm run generate`. */
export interface TableFormat {
  name: string;
  /** In lower case, with no dot. A file's content decides its format, so these only say where it is offered. */
  extensions: string[];
  /** Those that other kinds of file have too. */
  looseExtensions?: string[];
  /** Whether a file is one table, and so can be gzipped, joined, fitted, or a part of a folder. */
  isOneTable: boolean;
  /** Whether a row is a line that an editor can show. */
  hasLines?: boolean;
  /** From the first bytes, as Latin-1. */
  recognizes(head: string): boolean;
  /** It loads its code on demand, so that other files do not wait for it. */
  open(bytes: Bytes, options: OpenOptions): Promise<Table>;
  jobs?: AnyJob[];
}

export const NOTEBOOK: TableFormat = {
  name: "Notebooks",
  extensions: ["ipynb"],
  isOneTable: false,
  recognizes: (head) => /^(\xef\xbb\xbf)?\s*\{\s*"(cells|metadata|nbformat|nbformat_minor)"\s*:/.test(head),
  open: async (bytes, { choice }) => (await import("./notebook/open-notebook")).openIpynb(bytes, choice),
};

const PARQUET: TableFormat = {
  name: "Parquet",
  extensions: ["parquet", "parq", "pq"],
  isOneTable: true,
  // `PARE` opens an encrypted file. Control bytes follow, which tell either from a column named PARENT.
  recognizes: (head) => /^PAR1$|^PAR[1E].{0,59}[^\t\n\r -\xff]/s.test(head),
  open: async (bytes, options) => (await import("./parquet/parquet-table")).ParquetTable.open(bytes, options),
  jobs: [READ_ROW_GROUP],
};

const DELIMITED_TEXT: TableFormat = {
  name: "Delimited text",
  extensions: ["csv", "tsv", "tab"],
  looseExtensions: ["txt", "dat"],
  isOneTable: true,
  hasLines: true,
  recognizes: () => true,
  open: async (bytes, options) => (await import("./csv/csv-table")).CsvTable.open(bytes, options),
  jobs: [READ_PIECE, READ_PICKS],
};

/** The first that recognizes a file reads it. */
export const TABLE_FORMATS = [NOTEBOOK, PARQUET, DELIMITED_TEXT];
export const ONE_TABLE_FORMATS = TABLE_FORMATS.filter(({ isOneTable }) => isOneTable);

/** Of the formats that hold one table. */
export const SURE_EXTENSIONS = ONE_TABLE_FORMATS.flatMap(({ extensions }) => extensions);
export const LOOSE_EXTENSIONS = ONE_TABLE_FORMATS.flatMap(({ looseExtensions = [] }) => looseExtensions);
export const TABLE_EXTENSIONS = [...SURE_EXTENSIONS, ...LOOSE_EXTENSIONS];

/** In lower case, and under any `.gz`. */
export function extensionOf(name: string): string {
  return /\.(\w+?)(?:\.gz)?$/.exec(name.toLowerCase())?.[1] ?? "";
}

export function formatNamed(name: string): TableFormat | undefined {
  const extension = extensionOf(name);
  return TABLE_FORMATS.find(({ extensions, looseExtensions = [] }) =>
    [...extensions, ...looseExtensions].includes(extension),
  );
}

/** Whether the name is that of a binary table, which even with no rows has some bytes. */
export function isNamedAsBinary(name: string): boolean {
  const format = formatNamed(name);
  return !!format?.isOneTable && !format.hasLines;
}

export function formatOf(bytes: Bytes, among = TABLE_FORMATS): TableFormat {
  const head = Buffer.from(readBytes(bytes, 0, 256)).toString("latin1");
  return among.find((format) => format.recognizes(head)) ?? DELIMITED_TEXT;
}
