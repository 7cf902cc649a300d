import type { Bytes } from "../bytes/bytes";
import { BlockReader, toKeep } from "./blocks";
import type { Dialect } from "./dialect";
import { explainFault } from "./faults";
import { RecordClassifier } from "./records";

/** A file up to this size is previewed whole. A larger one is previewed in stretches, the first and last included. */
const PREVIEW_BYTES = 128 << 10;
const PREVIEW_STRETCHES = 32;
const MIN_ROWS_IN_STRETCH = 8;
const AMPLE_ROWS_IN_STRETCH = 64;

/** The head alone would mislead: test rows, other models and the first actual values often come later. */
export function previewRecords(bytes: Bytes, dialect: Dialect, share = 1): string[][] {
  const reader = new BlockReader(bytes, dialect);
  const classifier = new RecordClassifier(dialect);
  const size = bytes.size - dialect.dataStart;
  const firstRowBytes = reader.lineStartAfter(dialect.dataStart) - dialect.dataStart;
  const longest = Math.max(PREVIEW_BYTES / PREVIEW_STRETCHES, Math.min(1 << 18, MIN_ROWS_IN_STRETCH * firstRowBytes));
  const stretches = Math.max(2, Math.ceil(share * PREVIEW_STRETCHES));
  const isWhole = size <= longest * stretches;
  const length = isWhole ? longest : Math.min(longest, Math.max(longest / 2, AMPLE_ROWS_IN_STRETCH * firstRowBytes));
  const stride = isWhole ? length : (size - length) / (stretches - 1);
  const rows: string[][] = [];
  let [end, line] = [dialect.dataStart, dialect.firstDataLine];
  for (let stretch = 0; end < bytes.size && (isWhole || stretch < stretches); stretch++) {
    const jump = Math.ceil(dialect.dataStart + stretch * stride);
    const start = isWhole || jump <= end ? end : reader.lineStartAfter(jump - 1);
    if (start >= bytes.size) break;
    const block = reader.read(start, length);
    // A stretch may begin inside a quoted cell. Its records then have the wrong width, or end in a fault.
    const isSure = isWhole || stretch === 0;
    const fits = (cells: string[]) => isSure || (!block.fault && cells.length === dialect.names.length);
    rows.push(...block.records.filter((cells) => fits(cells) && classifier.kindOf(cells) === "data").map(toKeep));
    if (block.fault && (isSure || block.fault.kind === "encoding")) throw explainFault(block.fault, line);
    [end, line] = [block.end, line + block.lineCount];
  }
  return rows;
}
