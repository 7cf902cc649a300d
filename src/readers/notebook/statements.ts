// Just enough of Python's and R's syntax to see what a cell shows. Nothing is ever run.

import { checkCount, MAX_CODE_CHARACTERS, MAX_DEPTH, tooDeep } from "./limits";

/** A piece of code. In `bare`, which is as long as `text`, strings and comments are blanked out. */
export interface Code {
  text: string;
  bare: string;
}

/** One link of a chain such as `df.sort_values("a")[:5]` or `df |> head()`. */
export interface Step {
  /** Empty for a subscript. */
  name: string;
  /** What is between the brackets, with strings blanked out. */
  inside: string;
  /** Where the step starts in the expression. */
  start: number;
}

/** An escaped quote opens nothing. If it could, an unclosed string would be scanned again from each. */
const STRING_OR_COMMENT = /"""[^]*?"""|'''[^]*?'''|(?<!\\)(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#.*/g;

export function sliceCode({ text, bare }: Code, start: number, end?: number): Code {
  const piece = bare.slice(start, end);
  const from = start + piece.length - piece.trimStart().length;
  return { text: text.slice(from, from + piece.trim().length), bare: piece.trim() };
}

/** The code with all that is inside brackets blanked out too, so that a pattern sees only the outermost level. */
export function outline(bare: string): string {
  let depth = 0;
  return bare.replace(/[()[\]{}]|[^()[\]{}]+/g, (piece) => {
    if (")]}".includes(piece)) depth = Math.max(0, depth - 1);
    const shown = depth > 0 ? "_".repeat(piece.length) : piece;
    if ("([{".includes(piece) && ++depth > MAX_DEPTH) throw tooDeep("The code");
    return shown;
  });
}

/** Splits at each `separator` that is outside all brackets. */
export function splitCode(code: Code, separator: RegExp): Code[] {
  const ends = [...outline(code.bare).matchAll(separator)].map(({ index }) => index);
  return [...ends, code.bare.length]
    .map((end, at) => sliceCode(code, at === 0 ? 0 : ends[at - 1] + 1, end))
    .filter(({ bare }) => bare !== "");
}

export function statementsOf(text: string): Code[] {
  checkCount("The code", text.length, MAX_CODE_CHARACTERS, "characters");
  const bare = text
    .replace(STRING_OR_COMMENT, (match) => (match[0] === "#" ? " " : '"').repeat(match.length))
    .replace(/\\\n/g, "  ")
    .replace(/(?<=%>%|\|>)\s+/g, (space) => " ".repeat(space.length));
  return splitCode({ text, bare }, /[\n;]/g);
}

/** Reads an expression as a name and the steps applied to it. Undefined when it is anything else. */
export function chainOf({ bare }: Code): { root: string; steps: Step[] } | undefined {
  const top = outline(bare);
  const root = /^[\p{L}_][\p{L}\p{N}_]*/u.exec(top)?.[0] ?? /^\(_*\)/.exec(top)?.[0];
  if (root === undefined) return undefined;
  const link = /\s*(?:(?:\.|%>%|\|>)\s*(?:\w+::)?([\p{L}\p{N}_]+)(?:([([])(_*)[)\]])?|([([])(_*)[)\]])/uy;
  const steps: Step[] = [];
  for (link.lastIndex = root.length; link.lastIndex < top.length;) {
    const match = link.exec(top);
    if (!match) return undefined;
    const length = (match[3] ?? match[5] ?? "").length;
    const inside = bare.slice(link.lastIndex - 1 - length, link.lastIndex - 1).trim();
    steps.push({ name: match[1] ?? (match[4] === "(" ? "()" : ""), inside, start: match.index });
  }
  return { root, steps };
}
