import type { Frame } from "../tables/frame-table";
import { indexedFrame } from "./indexed-frame";
import type { SizeCheck } from "./limits";

/** How large an output says that its frame is. */
export interface Shape {
  rows?: number;
  columns?: number;
}

/** How much of a frame is shown. `total` is absent when the output does not say. */
export interface Extent {
  shown: number;
  total?: number;
  isCut: boolean;
}

/** A table as an output shows it. */
export interface ShownTable {
  frame: Frame;
  rows: Extent;
  columns: Extent;
  /** How many rows come before the ellipsis, if there is one. Those after it are the frame's last. */
  gapAt?: number;
}

/** The text of a table's cells, ellipses included. */
export interface Grid {
  /** One row for each level of the column names. */
  header: string[][];
  body: string[][];
  /** How many of the first columns are the index. */
  indexWidth: number;
  stated?: Shape;
}

const ELLIPSIS = /^(\.{2,}|[…⋮⋯⋱])$/;
const R_TYPE = /^<.+>$/;

export function tableFromGrid({ header, body, indexWidth, stated }: Grid, checkSize: SizeCheck): ShownTable {
  checkSize((header.at(0)?.length ?? 0) * (header.length + body.length));
  for (const row of header) for (const name of row) checkSize(name.length);
  // A narrow column may leave its part of the gap blank.
  const isGap = (row: string[]) =>
    row.some((cell) => ELLIPSIS.test(cell)) && row.slice(indexWidth).every((cell) => !cell || ELLIPSIS.test(cell));
  const rows = body.filter((row) => !isGap(row));
  const levels = header.filter((row) => !row.slice(indexWidth).some((cell) => R_TYPE.test(cell)));
  // pandas names the index in a row of its own. Beside a level of the columns stands that level's name.
  const indexNames = levels.findLast((row) => levels.length === 1 || row.slice(indexWidth).every((cell) => !cell));
  const all = (header.at(0) ?? []).map((_, at) => ({
    name:
      at < indexWidth
        ? (indexNames?.[at] ?? "")
        : levels
            .map((row) => row[at])
            .filter(Boolean)
            .join(" "),
    cells: rows.map((row) => row[at] ?? ""),
  }));
  const data = all.slice(indexWidth);
  const columns = data.filter(({ cells }) => !cells.every((cell) => ELLIPSIS.test(cell)));
  return {
    frame: indexedFrame(all.slice(0, indexWidth), columns),
    rows: extent(rows.length, stated?.rows, rows.length < body.length),
    columns: extent(columns.length, stated?.columns, columns.length < data.length),
    gapAt: rows.length < body.length ? body.findIndex(isGap) : undefined,
  };
}

export function extent(shown: number, total?: number, hasGap = false): Extent {
  return { shown, total, isCut: hasGap || shown < (total ?? 0) };
}

/** How many there are in all, if the output tells. */
export function lengthOf({ shown, total, isCut }: Extent): number | undefined {
  if (!isCut) return shown;
  return total === Infinity ? undefined : total;
}

// A number is tried only from its first digit, or a long one would take quadratic time.
const SHAPES = [
  /(?<![\d,])([\d,]+) rows [x×] ([\d,]+) columns/,
  /shape: \(([\d_,]+), ([\d_,]+)\)/,
  /A [\w.]+: ([\d,]+|\?\?) [x×] ([\d,]+)/,
];

/** Reads the shape as pandas, Polars and R state it beside a table of `shownRows` rows. */
export function statedShape(text: string, shownRows: number): Shape | undefined {
  // Infinity stands for more rows than are shown, by an unknown number.
  const count = (digits: string) => (digits === "??" ? Infinity : Number(digits.replace(/\D/g, "")));
  const shape = SHAPES.map((pattern) => pattern.exec(text)).find(Boolean);
  if (shape) return { rows: count(shape[1]), columns: count(shape[2]) };
  const omitted = /omitted (\d+) rows|(?<![\d,])([\d,]+) more rows/.exec(text);
  if (omitted) return { rows: shownRows + count(omitted[1] ?? omitted[2]) };
  return /only showing top \d+ rows?|\btruncated\b/i.test(text) ? { rows: Infinity } : undefined;
}
