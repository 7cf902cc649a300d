import { isUtf8 } from "node:buffer";
import Papa from "papaparse";
import { readBytes, type Bytes } from "../bytes/bytes";
import { MAX_ROW_BYTES } from "../limits";
import type { RowShape } from "./shape";
import { LINES_JUDGED, mendStrayQuotes, type QuoteContext } from "./stray-quotes";

export interface Syntax {
  /** A space stands for any run of spaces and tabs. */
  delimiter: string;
  /** Absent while the head of the file is being read. */
  shape?: RowShape;
}

/** The whole records in a stretch of bytes. */
export interface Block {
  end: number;
  records: string[][];
  /** Each record's line, from 0. Absent when every record takes one line. */
  lines?: number[];
  lineCount: number;
  /** Why reading cannot go on, with the line from 0. */
  fault?: Fault;
}

export interface Fault {
  kind: "quote" | "stray quote" | "encoding" | "long row" | "other header";
  line: number;
}

type Ahead = Pick<QuoteContext, "linesAhead" | "hasQuoteAhead">;
type ParsedBlock = Omit<Block, "end"> & { openQuote: boolean };

const [LINE_FEED, CARRIAGE_RETURN, QUOTE, DIGIT_ZERO] = [10, 13, 34, 48];
const AHEAD_BYTES = 1 << 16;
const decoder = new TextDecoder();

/** The offset after the first line end at or past `from`. A line ends as in the editor: LF, CRLF or a lone CR. */
function nextLineStart(data: Uint8Array, from: number): number {
  for (let i = from; i < data.length; i++) {
    if (data[i] === LINE_FEED || (data[i] === CARRIAGE_RETURN && data[i + 1] !== LINE_FEED)) return i + 1;
  }
  return data.length;
}

export function hasLineEnd(data: Uint8Array): boolean {
  return data[data.length - 1] === LINE_FEED || data[data.length - 1] === CARRIAGE_RETURN;
}

export function afterLines(data: Uint8Array, lines: number): number {
  let offset = 0;
  for (let line = 0; line < lines; line++) offset = nextLineStart(data, offset);
  return offset;
}

/** Reads ahead in large steps, so that small blocks do not each cost a system call. */
export class BlockReader {
  private window: Uint8Array = new Uint8Array();
  private windowStart = 0;

  constructor(
    private readonly bytes: Bytes,
    private readonly syntax: Syntax,
    private readonly readAhead = 0,
  ) {}

  /** The first line start past `offset`. It is a record's start too, unless it lies in a quoted cell. */
  lineStartAfter(offset: number): number {
    for (let span = 4096; ; span *= 8) {
      const data = this.slice(offset, span);
      const found = nextLineStart(data, 0);
      if (found < data.length || offset + span >= this.bytes.size || span > MAX_ROW_BYTES) return offset + found;
    }
  }

  /** The records from `start`, a record's start, to about `length` bytes on. There is at least one, or a fault. */
  read(start: number, length: number): Block {
    for (let span = length; ; span *= 4) {
      const end = this.lineStartAfter(Math.min(this.bytes.size, start + span) - 1);
      const failed = (kind: Fault["kind"]): Block => ({ end, records: [], lineCount: 0, fault: { kind, line: 0 } });
      if (end - start - span > MAX_ROW_BYTES) return span > length ? failed("quote") : this.beforeLongRow(start, span);
      const data = this.slice(start, end - start);
      const { openQuote, ...block } = parseBlock(data, this.syntax, this.lookingPast(end));
      if (!openQuote || block.fault) return { ...block, end };
      if (block.records.length > 0) return { ...block, end: start + afterLines(data, block.lineCount) };
      if (end === this.bytes.size || span > MAX_ROW_BYTES) return failed("quote");
    }
  }

  private beforeLongRow(start: number, span: number): Block {
    const data = this.slice(start, span);
    const whole = Math.max(data.lastIndexOf(LINE_FEED), data.lastIndexOf(CARRIAGE_RETURN)) + 1;
    const block = parseBlock(data.subarray(0, whole), this.syntax, this.lookingPast(start + whole));
    return { ...block, end: start + whole, fault: block.fault ?? { kind: "long row", line: block.lineCount } };
  }

  /** Through a reader of its own, as this one's window still holds the block. */
  private lookingPast(end: number): Ahead {
    const { bytes, syntax } = this;
    const reader = new BlockReader(bytes, syntax, AHEAD_BYTES);
    return {
      linesAhead: () => {
        let stop = end;
        for (let line = 0; line < LINES_JUDGED && stop < bytes.size; line++) stop = reader.lineStartAfter(stop);
        return stop === end ? [] : normalize(decoder.decode(reader.slice(end, stop - end)), syntax).split("\n");
      },
      hasQuoteAhead: () => {
        for (let at = end; at < bytes.size; at += AHEAD_BYTES)
          if (reader.slice(at, AHEAD_BYTES).includes(QUOTE)) return true;
        return false;
      },
    };
  }

  private slice(start: number, length: number): Uint8Array {
    const end = Math.min(this.bytes.size, start + length);
    if (start < this.windowStart || end > this.windowStart + this.window.length) {
      this.window = readBytes(this.bytes, start, end + this.readAhead, this.window);
      this.windowStart = start;
    }
    return this.window.subarray(start - this.windowStart, end - this.windowStart);
  }
}

function normalize(text: string, { delimiter }: Syntax): string {
  // papaparse takes one kind of line end. The CR of a CRLF stays in the last cell, as white space.
  if (text.includes("\r")) text = text.replace(/\r(?!\n)/g, "\n");
  if (delimiter === " ") return text.replace(/[ \t\r]{2,}|[\t\r]/g, " ").replace(/^ | $/gm, "");
  if (!text.includes('"') || !",;|\t".includes(delimiter) || !text.includes(`${delimiter} `)) return text;
  // papaparse would take a quote after spaces as part of the cell. Quoted cells are matched whole, to leave their text alone.
  return text.replace(new RegExp(`(?:^|([${delimiter}]) *)("[^"]*(?:""[^"]*)*"?)`, "gm"), "$1$2");
}

const parsers = new Map<string, Papa.Parser>();

/** `Papa.parse` makes long-lived closures for each call, which keep its rows from dying young: three times the time. */
function parserFor(delimiter: string): Papa.Parser {
  const parser = parsers.get(delimiter) ?? new Papa.Parser({ delimiter, newline: "\n", fastMode: false });
  parsers.set(delimiter, parser);
  return parser;
}

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

let padded = new Uint8Array();

/** After a last line end, papaparse looks past the end of its text. Once V8 has seen that, every cell costs a tenth more. */
function withDummyLine(data: Uint8Array): Uint8Array {
  if (padded.length <= data.length) padded = new Uint8Array(2 * data.length);
  padded.set(data);
  padded[data.length] = DIGIT_ZERO;
  return padded.subarray(0, data.length + 1);
}

/** `data` ends at a line end, or at the end of the file. A last record whose quote stays open is left out. */
function parseBlock(data: Uint8Array, syntax: Syntax, ahead: Ahead): ParsedBlock {
  if (!isUtf8(data)) return { records: [], lineCount: 0, openQuote: false, fault: { kind: "encoding", line: 0 } };
  const endsLine = hasLineEnd(data);
  const text = normalize(decoder.decode(endsLine ? withDummyLine(data) : data), syntax);
  const block = parseText(text, endsLine, syntax);
  const suspect = firstSuspectLine(block, syntax);
  if (suspect === undefined) return block;

  const { delimiter, shape } = syntax;
  const context = { delimiter, shape, parser: parserFor(delimiter), ...ahead };
  const { mended, unclear } = mendStrayQuotes(endsLine ? text : `${text}\n`, suspect, context);
  const result = mended === undefined ? block : parseText(endsLine ? mended : mended.slice(0, -1), endsLine, syntax);
  return unclear === undefined ? result : { ...result, fault: { kind: "stray quote", line: unclear } };
}

/** Where a quote may first have taken in rows. It then holds their delimiters, or leaves its record the wrong width. */
function firstSuspectLine({ records, lines, lineCount, openQuote }: ParsedBlock, { delimiter, shape }: Syntax) {
  if (!lines) return undefined;
  const found = records.findIndex(
    (cells, at) =>
      (lines.at(at + 1) ?? lineCount) > lines[at] + 1 &&
      (cells.length !== shape?.width ||
        shape.isRagged ||
        cells.some((cell) => cell.includes("\n") && cell.split(delimiter).length >= shape.width)),
  );
  return found >= 0 ? lines[found] : openQuote ? lineCount : undefined;
}

function parseText(text: string, endsLine: boolean, syntax: Syntax): ParsedBlock {
  const { data: records, errors } = parserFor(syntax.delimiter).parse(text, 0, false) as Papa.ParseResult<string[]>;
  const lastRecord = records.length - 1;
  const openQuote = errors.some(({ code }) => code === "MissingQuotes");
  if (openQuote || endsLine) records.pop();
  const isLinePerRecord = !text.includes('"') || (!openQuote && countLines(text) + +!endsLine === records.length);
  if (isLinePerRecord) return { records, lineCount: records.length, openQuote };

  let lineCount = 0;
  const lines = records.map((cells) => {
    const line = lineCount;
    lineCount += cells.reduce((count, cell) => count + countLines(cell), 1);
    return line;
  });
  // A stray quote on one line is harmless. One that makes a cell run over line ends has swallowed other rows.
  const swallowed = errors.find(
    ({ code, row = lastRecord }) => code === "InvalidQuotes" && (!records[row] || records[row].some(countLines)),
  );
  const fault = swallowed && { kind: "quote" as const, line: lines[swallowed.row ?? lastRecord] ?? lineCount };
  return { records, lines, lineCount, openQuote, fault };
}

/**
 * A copy of a record that is to be kept. Once V8 sees papaparse's own arrays survive, it allocates all later ones
 * as long-lived, which doubles the time to read a file.
 */
export function toKeep(cells: string[]): string[] {
  return cells.slice();
}
