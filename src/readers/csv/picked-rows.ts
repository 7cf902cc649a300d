import type { Bytes } from "../bytes/bytes";
import { columnFiller } from "../cells/cell-reader";
import type { Column, ColumnRequest } from "../table";
import { BlockReader } from "./blocks";
import type { Dialect } from "./dialect";
import { RecordClassifier } from "./records";

/** Rows of a file that was read before: some of each block's, counted from its first. */
export interface Picks {
  bytes: Bytes;
  dialect: Dialect;
  blocks: { start: number; end: number; rows: number[] }[];
}

/** Gives each block's picked rows in turn. */
export function* pickedRows({ bytes, dialect, blocks }: Picks): Generator<string[][]> {
  const reader = new BlockReader(bytes, dialect);
  const classifier = new RecordClassifier(dialect);
  for (const { start, end, rows } of blocks) {
    const records = classifier.rowsAmong(reader.read(start, end - start).records);
    yield rows.map((row) => records[row]);
  }
}

export function readPicks({ requests, ...picks }: Picks & { requests: ColumnRequest[] }): {
  rows: number;
  columns: Column[];
} {
  const count = picks.blocks.reduce((total, { rows }) => total + rows.length, 0);
  const { columns, add } = columnFiller(requests, count);
  for (const rows of pickedRows(picks)) add(rows);
  return { rows: count, columns };
}
