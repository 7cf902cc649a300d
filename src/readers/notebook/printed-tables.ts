import { stripVTControlCharacters } from "node:util";
import { alignedGrid, numberPattern } from "./aligned-grid";
import { delimitedTables } from "./delimited-tables";
import { sizeCheckFor } from "./limits";
import { recordTables } from "./record-tables";
import { isRuled, ruledGrid } from "./ruled-grid";
import { statedShape, tableFromGrid, type Grid, type ShownTable } from "./shown-table";

/** A grid and the lines that it takes up, `end` excluded. */
interface Block {
  grid: Grid;
  /** The first row of its header. */
  names: Set<string>;
  start: number;
  end: number;
}

/** No real escape sequence starts like this, and Node takes quadratic time to find that out. */
// eslint-disable-next-line no-control-regex
const ENDLESS_ESCAPE = /[\x1b\x9b][[\]()#;?]{20}/g;

/** The tables in printed text, which may have other lines around them. */
export function printedTables(printed: string): ShownTable[] {
  const text = stripVTControlCharacters(printed.replace(ENDLESS_ESCAPE, "\ufffd"));
  if (/^\s*\[\s*\{/.test(text)) return recordTables(text);
  // `print("Title\n", df)` puts a space before the header.
  const lines = text.split(/\r?\n/).map((line, at, all) => (isShiftedHeader(line, all[at + 1]) ? line.slice(1) : line));
  const checkSize = sizeCheckFor(text);
  const tables = findBlocks(lines).map(({ grid, start, end }) => {
    // Polars and tibbles state their shape above the table, and the others below it.
    const above = lines.slice(Math.max(0, start - 2), start).filter((line) => /^(shape:|# A )/.test(line));
    const below = lines.slice(end, end + 2).filter((line) => !/^(shape:|# A )/.test(line));
    return tableFromGrid(
      { ...grid, stated: statedShape([...above, ...below].join("\n"), grid.body.length) },
      checkSize,
    );
  });
  if (tables.length === 0) return delimitedTables(text);
  // More lines than rows mean that cells were wrapped, and Polars wraps even in the middle of a number.
  return tables.filter(({ rows }) => rows.shown <= (rows.total ?? Infinity));
}

function findBlocks(lines: string[]): Block[] {
  const blocks: Block[] = [];
  for (let start = 0, end: number; start < lines.length; start = end) {
    const previous = blocks.at(-1);
    const ruled = isRuled(lines[start]);
    const width = widthOf(lines[start]);
    const belongs = (at: number) =>
      ruled
        ? isRuled(lines[at])
        : widthOf(lines[at]) === width && !isRemark(lines[at]) && !startsAnew(lines, start, at);
    end = start + 1;
    if (isRemark(lines[start])) continue;
    while (end < lines.length && belongs(end)) end++;
    if (end - start < 2) continue;

    const grid = (ruled ? ruledGrid : alignedGrid)(lines.slice(start, end));
    if (!grid || (!ruled && goesOn(lines, end))) continue;
    if (previous && isWrapped(previous, grid, start, lines)) {
      appendColumns(previous, grid);
      previous.end = end;
    } else {
      blocks.push({ grid, names: new Set(grid.header[0]), start, end });
    }
  }
  return blocks;
}

const widthOf = (line: string) => [...line].length;
const isShiftedHeader = (line: string, next = "") =>
  line.startsWith("  ") && widthOf(line) === widthOf(next) + 1 && !hasNumber(line);
const isRemark = (line: string) => /^(#|shape:) /.test(line);
const hasNumber = (line: string) => numberPattern(line).includes(true);

/** The next table, or R's next columns, may follow at once and be just as wide. */
function startsAnew(lines: string[], start: number, at: number): boolean {
  const isHeader = /^\s+\S/.test(lines[at]) && !hasNumber(lines[at]) && /\p{L}{4}/u.test(lines[at]);
  return isHeader && at > start + 2 && hasNumber(lines[at - 1]);
}

/** Whether the rows go on unaligned, so that the aligned ones are only some of them, or end as a Series does. */
function goesOn(lines: string[], end: number): boolean {
  const pattern = (line = "") => numberPattern(line).join();
  const endsSeries = /\bdtype: \S+$/.test(lines[end] ?? "");
  return endsSeries || (Boolean(lines[end]) && pattern(lines[end]) === pattern(lines[end - 1]));
}

/** A frame that is too wide is printed in pieces, each with the same index. pandas marks them with a backslash. */
function isWrapped(previous: Block, next: Grid, start: number, lines: string[]): boolean {
  const index = ({ body, indexWidth }: Grid) => JSON.stringify(body.map((row) => row.slice(0, indexWidth)));
  const isMarked = start === previous.end + 1 && lines[previous.start].endsWith("\\");
  const repeatsNames = next.header[0].slice(next.indexWidth).every((name) => previous.names.has(name));
  return (
    (isMarked || start === previous.end) &&
    !repeatsNames &&
    next.header.length === previous.grid.header.length &&
    index(next) === index(previous.grid)
  );
}

function appendColumns({ grid, names }: Block, right: Grid): void {
  for (const part of ["header", "body"] as const) {
    grid[part].forEach((row, at) => right[part][at].slice(right.indexWidth).forEach((cell) => row.push(cell)));
  }
  for (const name of right.header[0].slice(right.indexWidth)) names.add(name);
}
