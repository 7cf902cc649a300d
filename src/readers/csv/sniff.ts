import { namesARole } from "../../core/names/names";
import { readBytes, type Bytes } from "../bytes/bytes";
import { checkColumnCount } from "../limits";
import { NoRowsError } from "../table";
import { afterLines, BlockReader, toKeep, type Fault, type Syntax } from "./blocks";
import { holdsValues, isComment, mayBeComment, type CommentRule } from "./comments";
import type { Dialect } from "./dialect";
import { checkIsText, explainFault } from "./faults";
import { findHeading, type HeadRecord } from "./header";
import { isBlank } from "./records";
import { countOf, kindOf, mostCommon, shapeOf, type RowShape } from "./shape";

/** Each delimiter's head start. Commas and spaces also occur inside numbers and text; tabs and semicolons seldom do. */
const DELIMITERS = { "\t": 0.3, ";": 0.2, "|": 0.15, ",": 0.1, " ": 0 };
const HEAD_RECORDS = 60;
const HEAD_BYTES = 2 << 20;

/** papaparse's own guess is wrong for decimal commas and for two columns, so each delimiter is tried here. */
export function sniffDialect(bytes: Bytes): Dialect {
  const opening = readBytes(bytes, 0, 16_384);
  checkIsText(opening);
  const text = new TextDecoder().decode(opening);
  const declared = /^"?sep=([^\r\n"])/i.exec(text)?.[1];
  const present = Object.entries(DELIMITERS).filter(([delimiter]) => delimiter === "," || text.includes(delimiter));
  const trials = (declared ? [[declared, 0] as const] : present).map(([delimiter, headStart]) => {
    const trial = tryDelimiter(bytes, { delimiter }, declared !== undefined);
    return { ...trial, score: trial.score + headStart };
  });
  const { syntax, records, heading, startsWithValue, fault } = trials.reduce((best, trial) =>
    trial.score > best.score ? trial : best,
  );

  const first = records.at(heading.firstData);
  if (!first && fault) throw explainFault(fault, 1);
  if (!first)
    throw new NoRowsError("The file has no rows of data. It needs a row for each prediction, under a header.");
  checkColumnCount(heading.names.length);
  const rows = records
    .slice(heading.firstData)
    .filter(({ isComment }) => !isComment)
    .map(({ cells }) => cells);
  // Remarks under the table are short too, but say nothing about its rows.
  const short = rows.filter(
    (cells) => cells.length < heading.names.length && countOf("number", cells, heading.shape) > 0,
  );
  const isRagged = syntax.delimiter !== " " && short.length >= Math.max(2, records.length / 20);
  const startsWithNumber = rows.some(([cell]) => kindOf(cell) === "number");
  const dialect: Dialect = {
    ...syntax,
    names: heading.names.map((name) => name.trim()),
    hasHeader: heading.header !== undefined,
    shape: { ...heading.shape, width: heading.names.length, isRagged },
    startsWithValue: startsWithValue || (startsWithNumber && namesARole(heading.names[0])),
    totals: [],
    dataStart: afterLines(readBytes(bytes, 0, first.within), first.line),
    firstDataLine: first.line + 1,
    titleLines: records
      .slice(0, heading.firstData)
      .filter((record) => record !== heading.header)
      .map(({ line }) => line + 1),
  };
  // A quote in a title may have taken in the header and rows, which only their shape can show.
  const above = dialect.dataStart > 0 ? new BlockReader(bytes, dialect).read(0, dialect.dataStart).fault : undefined;
  if (above) throw explainFault(above, 1);
  return dialect;
}

function tryDelimiter(bytes: Bytes, syntax: Syntax, skipsFirstLine: boolean) {
  const head = readHead(bytes, syntax);
  const all = head.records.slice(skipsFirstLine ? 1 : 0);
  const lower = all.slice(all.length >> 1);
  const isAllIds = lower.length > 1 && lower.every(({ cells }) => /^#\S/.test(cells[0]) && cells.length > 1);
  const widthOf = (records: { cells: string[] }[]) =>
    mostCommon(records.slice(-HEAD_RECORDS).map(({ cells }) => cells.length));
  const uncommented = all.filter(({ cells }) => isAllIds || !cells[0].startsWith("#"));
  const width = widthOf(uncommented.length > 0 ? uncommented : all);
  checkColumnCount(width);

  const rule = commentRule(uncommented.length > 0 ? uncommented : all, width, syntax);
  const preamble = preambleLength(all, rule.shape);
  const records = all.map((record, at): HeadRecord & { within: number } => {
    const commented = mayBeComment(record.cells, width) && (at < preamble || isComment(record.cells, rule));
    return { ...record, isComment: commented, cells: commented ? uncomment(record.cells, syntax) : record.cells };
  });
  const heading = findHeading(records, width);
  const rows = records.slice(heading.firstData).filter((record) => !record.isComment);
  const kinds = rows
    .slice(0, 10)
    .flatMap(({ cells }) => cells.slice(-50).map(kindOf))
    .filter((kind) => kind !== "missing");
  const numberShare = kinds.filter((kind) => kind === "number").length / (kinds.length || 1);
  const regularShare = rows.filter(({ cells }) => cells.length === width).length / (rows.length || 1);
  // Under the wrong delimiter a quoted cell does not begin with its quote, so quotes end up in the cells.
  const strayQuoteShare = head.fault
    ? 0.5
    : rows.filter(({ cells }) => cells.some((cell) => cell.includes('"'))).length / (rows.length || 1) / 2;
  const headerFits = heading.header !== undefined && heading.header.cells.length <= width;
  const score =
    width < 2 ? 0.5 : regularShare + (numberShare > 0 ? 0.3 + 0.5 * numberShare : 0) + (headerFits ? 0.4 : 0);
  return {
    syntax,
    records,
    heading,
    startsWithValue: rule.startsWithValue,
    score: score - strayQuoteShare,
    fault: head.fault,
  };
}

function commentRule(records: { cells: string[] }[], width: number, { delimiter }: Syntax): CommentRule {
  const body = records.map(({ cells }) => cells).filter((cells) => cells.length === width);
  return { delimiter, shape: shapeOf(body, width), startsWithValue: holdsValues(body.map(([first]) => first)) };
}

/** How many `#` lines stand above the header. Whatever they hold, they are no rows. */
function preambleLength(records: { cells: string[] }[], shape: RowShape): number {
  const length = records.slice(0, -1).findIndex(({ cells }) => !cells[0].startsWith("#"));
  if (length < 0) return 0;
  const { cells } = records[length];
  const isHeader =
    cells.length === shape.width && countOf("text", cells, shape) > 0 && countOf("number", cells, shape) === 0;
  return isHeader ? length : 0;
}

/** Reads on past any long run of comments. `within` is an offset that the record ends before. */
function readHead(bytes: Bytes, syntax: Syntax) {
  const reader = new BlockReader(bytes, syntax);
  const records: { cells: string[]; line: number; within: number }[] = [];
  let fault: Fault | undefined;
  let [offset, line, rows] = [0, 0, 0];
  while (offset < bytes.size && rows < HEAD_RECORDS && (offset < HEAD_BYTES || rows < 3) && !fault) {
    const block = reader.read(offset, 2048);
    block.records.forEach((cells, index) => {
      if (isBlank(cells)) return;
      records.push({ cells: toKeep(cells), line: line + (block.lines?.[index] ?? index), within: block.end });
      if (!cells[0].startsWith("#") || records.length > 2000) rows++;
    });
    // Said at once, as no delimiter can be judged on such text.
    if (block.fault?.kind === "encoding") throw explainFault(block.fault, 1);
    fault = block.fault && { ...block.fault, line: line + block.fault.line };
    [offset, line] = [block.end, line + block.lineCount];
  }
  return { records, fault };
}

function uncomment([first, ...rest]: string[], { delimiter }: Syntax): string[] {
  const name = first.replace(/^#+\s*/, "");
  return name === "" && delimiter === " " ? rest : [name, ...rest];
}
