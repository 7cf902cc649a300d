import { movedInto } from "../../core/statistics/vectors";
import { readBytes, type Bytes } from "../bytes/bytes";
import { cellReader } from "../cells/cell-reader";
import { borrowSlab, returnSlab, type Slab } from "../../threads/slab";
import type { Column, ColumnRequest } from "../table";
import { BlockReader, hasLineEnd, type Block, type Fault } from "./blocks";
import type { Dialect } from "./dialect";
import { isRow, RecordClassifier, type BrokenKind, type IgnoredKind } from "./records";
import { totalLabelOf } from "./totals";

/** Small enough that a block's cells die young, before the garbage collector has to move them. */
const BLOCK_BYTES = 32_768;
const READ_AHEAD = 1 << 18;

export interface PieceJob {
  bytes: Bytes;
  dialect: Dialect;
  requests: ColumnRequest[];
  /** Line starts. The piece holds the records that begin between them. */
  start: number;
  end: number;
}

/** Where a block's rows are, so that they can be found again. */
export interface BlockIndex {
  start: number;
  end: number;
  firstRow: number;
  firstLine: number;
  /** Each row's line, from the block's first. Absent when the rows are its lines, one for one. */
  lines?: number[];
}

/** A stretch of a file, read. Its rows and lines count from 0. */
export interface Piece {
  /** Past the job's end when the last record runs over it. */
  end: number;
  rows: number;
  lineCount: number;
  columns: Column[];
  /** Holds the columns. */
  slab?: Slab;
  blocks: BlockIndex[];
  broken: { row: number; kind: BrokenKind }[];
  ignored: { line: number; kind: IgnoredKind }[];
  /** The labels, in lower case, of the rows that were ignored as totals. */
  totals: string[];
  fault?: Fault;
}

export function readPiece({ bytes, dialect, requests, start, end }: PieceJob): Piece {
  const reader = new BlockReader(bytes, dialect, Math.min(READ_AHEAD, end - start + BLOCK_BYTES));
  const classifier = new RecordClassifier(dialect);
  const readers = requests.map(({ format }) => cellReader(format));
  const piece: Piece = {
    end: start,
    rows: 0,
    lineCount: 0,
    columns: [],
    blocks: [],
    broken: [],
    ignored: [],
    totals: [],
  };
  let values: Float64Array[] = requests.map(() => new Float64Array(0));

  while (piece.end < end && !piece.fault) {
    const block = reader.read(piece.end, Math.min(BLOCK_BYTES, end - piece.end));
    const { records } = block;
    const isPlain = !block.lines && classifier.firstInDoubt(records, 0) === records.length;
    const isUnfinished = block.end === bytes.size && !hasLineEnd(readBytes(bytes, bytes.size - 1, bytes.size));
    const lines = isPlain ? undefined : keepRows(block, classifier, isUnfinished, piece);
    const kept = records.length;

    if (piece.rows + kept > (values[0]?.length ?? Infinity)) {
      const capacity = Math.ceil((piece.rows + kept) * Math.max(1, (1.2 * (end - start)) / (block.end - start)));
      const slab = borrowSlab(capacity * values.length);
      values = values.map((column, at) => movedInto(slab.values.subarray(at * capacity, (at + 1) * capacity), column));
      if (piece.slab) returnSlab(piece.slab);
      piece.slab = slab;
    }
    requests.forEach(({ index }, at) => readers[at].readRows(records, index, values[at], piece.rows));

    piece.blocks.push({ start: piece.end, end: block.end, firstRow: piece.rows, firstLine: piece.lineCount, lines });
    piece.fault ??= block.fault && { ...block.fault, line: piece.lineCount + block.fault.line };
    piece.end = block.end;
    piece.rows += kept;
    piece.lineCount += block.lineCount;
  }
  piece.columns = readers.map(({ levels }, at) => ({ values: values[at].subarray(0, piece.rows), levels }));
  return piece;
}

/** Cuts a block's records down to its rows, and notes the rest in the piece. Gives the rows' lines, unless they are the block's. */
function keepRows(
  block: Block,
  classifier: RecordClassifier,
  isUnfinished: boolean,
  piece: Piece,
): number[] | undefined {
  const { records } = block;
  const lines: number[] = [];
  let inDoubt = -1;
  records.forEach((cells, index) => {
    if (index > inDoubt) inDoubt = classifier.firstInDoubt(records, index);
    const kind = index < inDoubt ? "data" : classifier.kindOf(cells, isUnfinished && index === records.length - 1);
    const line = block.lines ? block.lines[index] : index;
    if (isRow(kind)) {
      if (kind !== "data") piece.broken.push({ row: piece.rows + lines.length, kind });
      records[lines.push(line) - 1] = kind === "data" ? cells : [];
    } else if (kind === "other header") piece.fault ??= { kind, line: piece.lineCount + line };
    else if (kind !== "blank") piece.ignored.push({ line: piece.lineCount + line, kind });
    if (kind === "total") piece.totals.push(totalLabelOf(cells));
  });
  records.length = lines.length;
  return lines.at(-1) === lines.length - 1 ? undefined : lines;
}
