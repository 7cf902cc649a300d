import type { Cells, Frame } from "../frame-table";
import { remembering } from "../remembering";
import { indexedFrame } from "./indexed-frame";

/** A column as `kernel_reader.py` sends it. `data` is little-endian binary, in base64. */
type SentColumn = { name: string; data: string } & (
  | { kind: "number" }
  /** Milliseconds since 1970, as doubles. */
  | { kind: "time"; isUtc: boolean; hasTimeOfDay: boolean }
  /** 32-bit indices into `levels`, and −1 where a value is missing. */
  | { kind: "text"; levels: string[] }
);

interface SentFrame {
  index: SentColumn[];
  columns: SentColumn[];
  notes: string[];
}

const DAY = 86_400_000;

export function readKernelFrame(bytes: Uint8Array): Frame {
  const { index, columns, notes } = JSON.parse(new TextDecoder().decode(bytes)) as SentFrame;
  const decode = (column: SentColumn) => ({ name: column.name, cells: cellsOf(column) });
  return indexedFrame(index.map(decode), columns.map(decode), notes);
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
