import {
  parquetMetadata,
  parquetSchema,
  type CompressionCodec,
  type FileMetaData,
  type RowGroup,
  type SchemaTree,
} from "hyparquet";
import { InputError } from "../../core/report/outcome";
import { readBytes, type Bytes } from "../bytes/bytes";
import { explainingDamage } from "./damage";
import { checkFooter } from "./footer-checks";

/** A column with one value in each row, as its path from the schema's root. */
export type Field = SchemaTree[];

/** Where one row group keeps one column. */
export interface Chunk {
  field: Field;
  codec: CompressionCodec;
  rows: number;
  start: number;
  end: number;
  /** The size once decompressed. */
  fullBytes: number;
}

export interface Group {
  firstRow: number;
  rows: number;
  /** One for each field. */
  chunks: Chunk[];
}

export interface Footer {
  rows: number;
  fields: Field[];
  /** The names of the columns that hold lists, maps or vectors. */
  nested: string[];
  groups: Group[];
}

/** The footer's length, then the magic bytes. */
const TRAILER_BYTES = 8;

export function readMetadata(bytes: Bytes): FileMetaData {
  const trailer = Buffer.from(readBytes(bytes, Math.max(4, bytes.size - TRAILER_BYTES), bytes.size));
  const magic = trailer.toString("latin1", 4);
  if (magic === "PARE") throw encrypted();
  if (magic !== "PAR1")
    throw new InputError("The Parquet file is cut short. Wait until it is fully written, or copy it again.");
  return explainingDamage(() => {
    const start = Math.max(0, bytes.size - TRAILER_BYTES - trailer.readUInt32LE(0));
    return parquetMetadata(readBytes(bytes, start, bytes.size), { geoparquet: false });
  });
}

export function readFooter(bytes: Bytes): Footer {
  const metadata = readMetadata(bytes);
  return explainingDamage(() => {
    const root = parquetSchema(metadata);
    const leaves = leavesOf([root]);
    const isFlat = ([, column]: Field) => !repeats(column);
    let rows = 0;
    const groups = metadata.row_groups
      .filter((group) => group.num_rows > 0)
      .map((group) => {
        const firstRow = rows;
        rows += Number(group.num_rows);
        const chunks = leaves.flatMap((field, at) =>
          isFlat(field) ? chunkOf(field, group.columns[at], rows - firstRow) : [],
        );
        return { firstRow, rows: rows - firstRow, chunks };
      });
    checkFooter(metadata, root, leaves, bytes.size);
    const nested = root.children.filter(repeats).map(({ element }) => element.name);
    return { rows, fields: leaves.filter(isFlat), nested, groups };
  });
}

function leavesOf(path: SchemaTree[]): Field[] {
  const { children, element } = path[path.length - 1];
  return path.length > 1 && element.type ? [path] : children.flatMap((child) => leavesOf([...path, child]));
}

function repeats({ element, children }: SchemaTree): boolean {
  return element.repetition_type === "REPEATED" || children.some(repeats);
}

function chunkOf(
  field: Field,
  { meta_data, crypto_metadata, file_path }: RowGroup["columns"][number],
  rows: number,
): Chunk {
  if (crypto_metadata || !meta_data) throw encrypted();
  if (file_path) throw new InputError("This file only lists the parts of a table. Evaluate the folder that it is in.");
  const { codec, dictionary_page_offset, data_page_offset, total_compressed_size, total_uncompressed_size } = meta_data;
  // Some writers give 0 for a dictionary that is not there.
  const start = Number(dictionary_page_offset || data_page_offset);
  return {
    field,
    codec,
    rows,
    start,
    end: start + Number(total_compressed_size),
    fullBytes: Number(total_uncompressed_size),
  };
}

function encrypted(): InputError {
  return new InputError("The Parquet file is encrypted. Save a copy without encryption, and evaluate that.");
}
