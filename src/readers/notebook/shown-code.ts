import { remembering } from "../../core/data/remembering";
import type { NotebookCell } from "./cell";
import { ASSIGNMENT, purposeBehind } from "./earlier-limits";
import type { OutputTable } from "./output-tables";
import { purposeOf, type Purpose } from "./row-limits";
import { readExpression, shownBy, type Origin, type ShownExpression } from "./shown-expression";
import { lengthOf } from "./shown-table";
import { outline, sliceCode, statementsOf, type Code } from "./statements";

/** What a cell's code tells about one of its tables. */
export interface ShownCode {
  purpose: Purpose;
  /** Of the table itself, and of the frame that it may be a preview of. */
  own?: Origin;
  whole?: Origin;
}

/** Code that may have shown the table, and the place of its statement. */
interface Candidate {
  code: Code;
  at: number;
}

const BRANCH = /^(for|while|if|def|try)\b/;
const NOT_AN_EXPRESSION = /^(import|from|with|for|while|if|elif|else|def|class|try|except|return|del|%)(?!\w)/;

export function readShownCode({ code, language }: NotebookCell, table: OutputTable): ShownCode {
  const statements = statementsOf(code);
  const rows = lengthOf(table.rows) ?? Infinity;
  const shown = candidates(statements, table, language).map((one) => ({ ...one, read: readExpression(one.code) }));
  const own = (shown.findLast(({ read }) => read.variable) ?? shown.at(-1))?.read;

  const assignedLimit = assignedLimits(statements);
  const limits = shown.flatMap(({ read: { limit, variable, isSlice } }) => {
    return limit ?? (variable === undefined || isSlice ? null : assignedLimit(variable)) ?? [];
  });
  // With no stated size, a count is neither met nor missed.
  const purposes = limits.map((limit) => purposeOf(rows === Infinity ? { form: limit.form } : limit, rows));
  const last = Math.max(purposes.lastIndexOf("preview"), purposes.lastIndexOf("either"));
  if (last >= 0) return { purpose: purposes[last], own, whole: limits[last].of };

  const isPrinted = table.kind === "printed";
  const isPiped = isPrinted && statements.some(({ bare }) => /^!(.*\|)?\s*(head|tail)\b/.test(bare));
  if (isPiped || shown.some(({ code }) => hasPreviewInside(code))) return { purpose: "preview", own };
  const behind = new Map<number, Code[]>(shown.map(({ at }) => [at, []]));
  for (const { at, read } of shown) behind.get(at)?.push((read.limit?.of ?? read).subject);
  // A loop prints its rows in f-strings, which are no candidates.
  if (isPrinted && statements.some(({ bare }) => BRANCH.test(bare))) {
    for (const { at, code } of showing(statements, table, language)) if (!behind.has(at)) behind.set(at, [code]);
  }
  return { purpose: purposeBehind(statements, behind, rows, isPrinted), own };
}

/** The statements that could have shown the table. R shows every expression, and Python only the last. */
function showing(statements: Code[], { kind }: OutputTable, language: string): Candidate[] {
  if (kind === "result") return statements.map((code, at) => ({ code, at })).slice(-1);
  const calls = kind === "printed" ? /^(print|.*\.show)\(/ : /^(\w+\.)*display\(/;
  return statements
    .map((statement, at) => ({
      code: sliceCode(statement, /^(with|for|if|else)\b[^:]*:/.exec(outline(statement.bare))?.[0].length ?? 0),
      at,
    }))
    .filter(({ code, at }) => {
      const top = outline(code.bare);
      if (top === "" || ASSIGNMENT.test(top) || NOT_AN_EXPRESSION.test(top)) return false;
      // Not every kernel tells a result from a display.
      const mayBeResult = kind === "display" && at === statements.length - 1 && !top.startsWith("print(");
      return language === "r" || mayBeResult || calls.test(top);
    });
}

/** The expressions that may be behind the table. When each has shown a table, their order tells which. */
function candidates(statements: Code[], table: OutputTable, language: string): Candidate[] {
  const shown = showing(statements, table, language).flatMap(({ code, at }) =>
    shownBy(code).map((code) => ({ code, at })),
  );
  const isInOrder = shown.length === table.place.of && !statements.some(({ bare }) => BRANCH.test(bare));
  return isInOrder ? [shown[table.place.at]] : shown;
}

/** Sees `top = df.head(20)` in `top`, if that is the last that the cell does to it. A share may be a test set. */
function assignedLimits(statements: Code[]): (variable: string) => ShownExpression["limit"] | null {
  const assignments = statements.filter(({ bare }) => ASSIGNMENT.test(outline(bare)));
  const lastAssignments = new Map(assignments.map((code) => [/^[\p{L}\p{N}_]+/u.exec(code.bare)?.[0], code]));
  return remembering((variable: string) => {
    const assignment = lastAssignments.get(variable);
    const target = assignment && /^[\p{L}\p{N}_]+\s*(=|<-)/u.exec(assignment.bare);
    if (!target) return null;
    const { limit } = readExpression(sliceCode(assignment, target[0].length));
    if (!limit || !(limit.counts || /\bhead\(/.test(assignment.bare))) return null;
    return limit.of.variable === variable ? { ...limit, of: { subject: limit.of.subject } } : limit;
  });
}

/** As in `concat([df.head(), df.tail()])` or `f"{df.head()}"`. */
function hasPreviewInside({ text, bare }: Code): boolean {
  const top = outline(bare);
  const isInBrackets = [...bare.matchAll(/\.head\(/g)].some(({ index }) => top[index] === "_");
  return (isInBrackets && !top.startsWith("(")) || /^f["'][^]*\{[^{}]*\.(head|tail|sample)\(/.test(text);
}
