import { readNumber } from "../cells/numbers";
import type { Grid } from "./shown-table";

const MAX_HEADER_LINES = 5;

const isNumeric = (text: string) => Number.isFinite(readNumber(text)["."]);

/** Which words of a line are numbers. The rows of a table tend to agree in this. */
export const numberPattern = (line: string) => line.trim().split(/\s+/).map(isNumeric);

/** The characters of a line. */
type Line = string[];

interface Span {
  start: number;
  end: number;
}

const cell = (line: Line, { start, end }: Span) => line.slice(start, end).join("").trim();

/** Splits lines of one width into columns, as pandas and R align them. Undefined when they have no header. */
export function alignedGrid(text: string[]): Grid | undefined {
  const headerHeight = text.findIndex(
    (line, at) => at > 0 && (numberPattern(line).includes(true) || /\b(NaN|NA)\b/.test(line)),
  );
  if (headerHeight < 1 || headerHeight > MAX_HEADER_LINES) return undefined;
  if (numberPattern(text[0]).join() === numberPattern(text[1]).join() && headerHeight === 1) return undefined;

  const toLine = (line: string): Line => [...line.replace(/\\$/, " ")];
  const header = withoutLevelNames(text.slice(0, headerHeight)).map(toLine);
  const body = text.slice(headerHeight).map(toLine);
  const spans = columnSpans(header, body);
  const split = (lines: Line[]) => lines.map((line) => spans.map((span) => cell(line, span)));
  const names = split(header).filter((row) => !row.every((name) => /^-*$/.test(name)));
  if (spans.length < 2 || names.length === 0) return undefined;
  const indexWidth = indexWidthOf(names);
  return { header: spreadOuterLevels(names, indexWidth), body: fillIndex(split(body), indexWidth), indexWidth };
}

/** The names of the columns' levels stand above those of the index, and may cover its gutters. */
function withoutLevelNames(header: string[]): string[] {
  const last = header[header.length - 1];
  const width = last.trimEnd().length;
  if (!/^[^\s<-].*\s{4}$/.test(last)) return header;
  return header.map((line) => (line === last ? line : " ".repeat(width) + line.slice(width)));
}

/** A space in a name, or in every cell, leaves a piece with no cells or no name. It belongs to the piece on its right. */
function columnSpans(header: Line[], body: Line[]): Span[] {
  const isFilled = (lines: Line[], span: Span) => lines.some((line) => cell(line, span) !== "");
  const spans: Span[] = [];
  let start: number | undefined;
  let isIndexSoFar = true;
  for (const piece of occupiedSpans([...header, ...body])) {
    start ??= piece.start;
    const isInIndex = isIndexSoFar && cell(header[0], piece) === "";
    if (!isFilled(body, piece) || (!isInIndex && !isFilled(header, piece))) continue;
    const isTimeOfDay = spans.length > 0 && isInIndex && /^\d\d:\d\d/.test(cell(body[0], piece));
    if (isTimeOfDay) spans[spans.length - 1].end = piece.end;
    else spans.push({ start, end: piece.end });
    isIndexSoFar &&= cell(header[0], { start, end: piece.end }) === "";
    start = undefined;
  }
  return spans;
}

/** The stretches between the gutters that every line leaves blank. */
function occupiedSpans(lines: Line[]): Span[] {
  const mask = lines[0].map((_, at) => (lines.some((line) => line[at] !== " ") ? "x" : " ")).join("");
  return [...mask.matchAll(/x+/g)].map((match) => ({ start: match.index, end: match.index + match[0].length }));
}

function indexWidthOf(header: string[][]): number {
  const last = header[header.length - 1];
  const namesTheIndex = header.length > 1 && last.at(-1) === "";
  return Math.max(0, namesTheIndex ? last.findLastIndex(Boolean) + 1 : last.findIndex(Boolean));
}

/** An outer level of the column names is printed only over its first column. */
function spreadOuterLevels(header: string[][], indexWidth: number): string[][] {
  const innermost = header.findLastIndex((row) => row.at(-1) !== "" && !row.at(-1)?.startsWith("<"));
  for (const row of header.slice(0, Math.max(0, innermost))) {
    for (let at = indexWidth + 1; at < row.length; at++) row[at] ||= row[at - 1];
  }
  return header;
}

/** An outer level of the index is printed only where it changes. */
function fillIndex(body: string[][], indexWidth: number): string[][] {
  for (let row = 1; row < body.length; row++) {
    for (let at = 0; at < indexWidth; at++) body[row][at] ||= body[row - 1][at];
  }
  return body;
}
