import { cellText, type Cells, type Frame } from "../tables/frame-table";
import { remembering } from "../../core/data/remembering";
import { indexedFrame } from "./indexed-frame";

/** A column as `kernel_reader.py` sends it. `data` is little-endian binary, in base64. */
type SentColumn = { name: string; data: string } & (
  | { kind: "number" }
  /** Milliseconds since 1970, as doubles. */
  | { kind: "time"; isUtc: boolean; hasTimeOfDay: boolean }
  /** 32-bit indices into `levels`, and −1 where a value is missing. */
  | { kind: "text"; levels: string[] }
);

/** A run of rows. Each piece repeats what is true of the whole. */
interface SentPiece extends Pick<KernelFrame, "notes" | "hasDefaultIndex" | "isForResult"> {
  index: SentColumn[];
  columns: SentColumn[];
  byLabel?: SentColumn;
}

export interface KernelFrame extends Frame {
  /** The second of two Series in the order of the first one's labels, when that is not its own order. */
  byLabel?: Cells;
  /** Whether either of them is labelled 0 to n−1. */
  hasDefaultIndex?: boolean;
  /** Whether a cell's result was asked for, and not only a variable. */
  isForResult?: boolean;
}

const DAY = 86_400_000;

/** `bytes` is pieces of JSON, each ended by a zero byte. */
export function readKernelFrame(bytes: Uint8Array): KernelFrame {
  const pieces: SentPiece[] = [];
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let start = 0, end; (end = buffer.indexOf(0, start)) >= 0; start = end + 1) {
    pieces.push(JSON.parse(buffer.toString("utf8", start, end)) as SentPiece);
  }
  const { notes, hasDefaultIndex, isForResult } = pieces[0];
  const decode = (part: "index" | "columns") =>
    pieces[0][part].map(({ name }, at) => ({ name, cells: joined(pieces.map((piece) => piece[part][at])) }));
  const byLabel = pieces[0].byLabel && joined(pieces.flatMap((piece) => piece.byLabel ?? []));
  return { ...indexedFrame(decode("index"), decode("columns"), notes), byLabel, hasDefaultIndex, isForResult };
}

/** The pieces of a column may differ in kind, as when only some have ids too long for a double. */
function joined(pieces: SentColumn[]): Cells {
  const hasTimeOfDay = pieces.some((piece) => piece.kind === "time" && piece.hasTimeOfDay);
  const parts = pieces.map((piece) => cellsOf(piece.kind === "time" ? { ...piece, hasTimeOfDay } : piece));
  if (parts.length === 1) return parts[0];
  let length = 0;
  const starts = parts.map((part) => (length += part.length) - part.length);
  if (parts.every((part) => part instanceof Float64Array)) {
    const values = new Float64Array(length);
    parts.forEach((part, at) => values.set(part, starts[at]));
    return values;
  }
  const at = (row: number) => {
    const part = starts.findLastIndex((start) => start <= row);
    return cellText(parts[part], row - starts[part]);
  };
  return { length, at };
}

function cellsOf(column: SentColumn): Cells {
  // Copied, as a small `Buffer` lies unaligned in a shared pool.
  const { buffer } = new Uint8Array(Buffer.from(column.data, "base64"));
  if (column.kind === "text") {
    const codes = new Int32Array(buffer);
    return { length: codes.length, at: (row) => column.levels[codes[row]] };
  }
  const values = new Float64Array(buffer);
  if (column.kind === "number") return values;

  // Formatting is slow, and a column has far fewer days and times of day than rows.
  const dayText = remembering((day: number) => new Date(day * DAY).toISOString().split("T")[0]);
  const timeText = remembering((time: number) => new Date(time).toISOString().slice(10, -1).replace(".000", ""));
  const at = (row: number) => {
    if (Number.isNaN(values[row])) return "";
    const day = Math.floor(values[row] / DAY);
    return column.hasTimeOfDay
      ? dayText(day) + timeText(values[row] - day * DAY) + (column.isUtc ? "Z" : "")
      : dayText(day);
  };
  return { length: values.length, at };
}
