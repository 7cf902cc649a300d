import type Papa from "papaparse";
import { countOf, fitsWidth, mostCommon, shapeOf, type RowShape } from "./shape";

/** A quote is judged on this many lines from its own, wherever the block ends, so that every reading agrees. */
export const LINES_JUDGED = 20;

export interface QuoteContext {
  parser: Papa.Parser;
  delimiter: string;
  /** Absent while the head of the file is being read. */
  shape?: RowShape;
  /** The `LINES_JUDGED` lines after the block. */
  linesAhead: () => string[];
  hasQuoteAhead: () => boolean;
}

/**
 * A cell such as `"Best` opens a quote that takes in the rows below it. Where those lines are plainly rows, its line
 * is rewritten with the quote as text. `unclear` is the first line where they may or may not be.
 */
export function mendStrayQuotes(text: string, firstSuspect: number, context: QuoteContext) {
  const { parser, delimiter } = context;
  const lines = text.split("\n");
  // What follows the last line end is no line of the file.
  const rest = lines.pop();
  const count = lines.length;
  const staysOpen = (line: string) => parseLine(line, parser).errors.some(({ code }) => code === "MissingQuotes");
  const closes = (line: string) => line.includes('"') && !staysOpen(`"${line}`);
  let [isMended, hasLookedAhead] = [false, false];
  let unclear: number | undefined;

  for (let at = firstSuspect; at < count && unclear === undefined; at++) {
    if (!lines[at].includes('"') || !staysOpen(lines[at])) continue;
    const closing = (limit: number) => {
      let last = at + 1;
      while (last < Math.min(limit, lines.length) && !closes(lines[last])) last++;
      return last;
    };
    if (!hasLookedAhead && closing(at + LINES_JUDGED) >= count) {
      lines.push(...context.linesAhead());
      hasLookedAhead = true;
    }
    const taken = lines.slice(at, closing(at + LINES_JUDGED - 1) + 1);
    const verdict = judge(taken, context);
    // Whatever writes commas also quotes, so there a last quote with no partner means a damaged file.
    const isDamage = () =>
      delimiter === "," &&
      lines[at].split('"').length % 2 === 0 &&
      !lines.some((line, index) => index > at && line.includes('"')) &&
      !context.hasQuoteAhead();
    if (verdict === "unclear") unclear = at;
    else if (verdict === "cell" || isDamage()) at = closing(count);
    else {
      lines[at] = cellsOf(lines[at], context)
        .map((cell) => `"${cell.replaceAll('"', '""')}"`)
        .join(delimiter);
      isMended = true;
    }
  }
  return { mended: isMended ? [...lines.slice(0, count), rest].join("\n") : undefined, unclear };
}

/** A real cell parts its row's numbers between its first and last lines, so that most lines do not look like rows. */
function judge(lines: string[], context: QuoteContext): "rows" | "cell" | "unclear" {
  const records = lines
    .filter((line, index) => index === 0 || !/^\s*$|^#\s/.test(line))
    .map((line) => cellsOf(line, context));
  const shape = context.shape ?? shapeOf(records, mostCommon(records.map((cells) => cells.length)));
  const fitting = records.filter((cells) => fitsWidth(cells, shape));
  // Prose has a space after its commas, where the table's own numbers have none.
  const isSpaced = (cells: string[]) => shape.numeric.some((index) => cells.at(index)?.startsWith(" "));
  const isProse = (cells: string[]) => isSpaced(cells) && !isSpaced(records[0]);
  const rows = fitting.filter(
    (cells) => !isProse(cells) && countOf("number", cells, shape) > countOf("text", cells, shape),
  );
  // A row with no values says nothing either way.
  const gaps = fitting.filter((cells) => countOf("missing", cells, shape) === shape.numeric.length);
  const telling = records.length - gaps.length;
  // The two halves of a row can each pass for a row that lacks a value.
  const areHalves =
    rows.length === 2 &&
    rows.some((cells) => cells.length < shape.width || shape.numeric.some((index) => cells[index].trim() === ""));
  // One line is no evidence, unless the file ends with its quote still open.
  const isAlone = telling === 1 && (lines.length === LINES_JUDGED || lines.slice(1).join().includes('"'));
  if (shape.width < 2 || 2 * rows.length <= telling || areHalves || isAlone) return "cell";
  if (fitting.length < records.length) return context.shape ? "unclear" : "cell";
  return context.shape && isValidCsvRow(lines, shape, context) ? "unclear" : "rows";
}

/** Programs that write commas or semicolons quote by the rules, so a cell that keeps to them may really hold rows. */
function isValidCsvRow(lines: string[], shape: RowShape, { parser, delimiter }: QuoteContext): boolean {
  const { data, errors } = parseLine(lines.join("\n"), parser);
  return ",;".includes(delimiter) && errors.length === 0 && data[0].length === shape.width;
}

function parseLine(line: string, parser: Papa.Parser) {
  return parser.parse(`${line}\n`, 0, false) as Papa.ParseResult<string[]>;
}

/** A line read alone. If its quotes do not pair up, they are text. */
function cellsOf(line: string, { parser, delimiter }: QuoteContext): string[] {
  const { data, errors } = parseLine(line, parser);
  return errors.length > 0 ? line.split(delimiter) : data[0];
}
