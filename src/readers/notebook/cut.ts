import { InputError } from "../../core/outcome";
import { counted, formatCount } from "../../core/words";
import { remembering } from "../remembering";
import type { NotebookCell } from "./cell";
import type { OutputTable } from "./output-tables";
import { readExpression, shownBy, type ShownExpression } from "./shown-expression";
import type { Extent } from "./shown-table";
import { outline, sliceCode, statementsOf, type Code } from "./statements";

/** How a table falls short of its frame, and what its code says about that frame. */
export interface Cut extends Partial<Pick<ShownExpression, "subject" | "variable">> {
  /** Such as "10 of 5,000 rows". */
  shows: string;
  /** Whether the code chose the rows, and not the display. */
  isByCode: boolean;
}

const ASSIGNMENT = /^[^=<]*[^=!<>]=(?!=)|^[^=<]*<-/;
const BRANCH = /^(for|while|if|def|try)\b/;
const NOT_AN_EXPRESSION = /^(import|from|with|for|while|if|elif|else|def|class|try|except|return|del|%)(?!\w)/;

/** Undefined when the table is whole. */
export function findCut(cell: NotebookCell, table: OutputTable): Cut | undefined {
  const statements = statementsOf(cell.code);
  const shown = candidates(statements, table, cell.language);
  const assignedPart = assignedParts(statements);
  const expressions = shown.map(readExpression).map((expression) => {
    const { part, variable } = expression;
    return (!part && variable !== undefined && assignedPart(variable)) || expression;
  });
  const rows = table.rows.total ?? table.rows.shown;
  // Fewer rows than were asked for are all that there are, and more come from another expression.
  const part = expressions.findLast(({ part }) => part && (part.counts?.includes(rows) ?? true));
  if (part || shown.some(hasPreviewInside) || isLimitedWithin(statements, table, rows)) {
    const shows = `only ${counted(table.rows.shown, "row")} of a table, because its code takes a part`;
    return { shows, isByCode: true, subject: part?.subject, variable: part?.variable };
  }
  const lacking = [share(table.rows, "row"), share(table.columns, "column")].filter(Boolean);
  if (lacking.length === 0) return undefined;
  const { subject, variable } = expressions.findLast(({ variable }) => variable) ?? expressions.at(-1) ?? {};
  return { shows: lacking.join(" and "), isByCode: false, subject, variable };
}

export function cutError(cell: NotebookCell, table: OutputTable, cut: Cut): InputError {
  const harm = table.rows.isCut || cut.isByCode ? "Metrics of those rows would mislead." : "The others may matter.";
  return new InputError(`The output of cell ${cell.number} shows ${cut.shows}. ${harm}`, {
    kind: "cut",
    cell: cell.number,
    variable: cut.variable,
    isResult: table.kind === "result" && !cut.isByCode,
    saveCode: saveCode(cell, cut.subject ?? "df"),
  });
}

function share({ shown, total, isCut }: Extent, noun: string): string {
  if (!isCut) return "";
  return total && Number.isFinite(total)
    ? `${formatCount(shown)} of ${counted(total, noun)}`
    : `only ${formatCount(shown)} of its table's ${noun}s`;
}

function saveCode({ language, outputs }: NotebookCell, subject: string): string {
  if (language === "r") return `write.csv(${subject}, "predictions.csv")`;
  const isPolars = outputs.some(({ data }) => /^shape: \(/m.test(data["text/plain"] ?? ""));
  const frame = /^[\p{L}\p{N}_.()[\]]+$/u.test(outline(subject.replace(/"[^"]*"|'[^']*'/g, "_")))
    ? subject
    : `(${subject})`;
  return `${frame}.${isPolars ? "write_csv" : "to_csv"}("predictions.csv")`;
}

/** The statements that could have shown the table. R shows every expression, and Python only the last. */
function showing(statements: Code[], { kind }: OutputTable, language: string): Code[] {
  if (kind === "result") return statements.slice(-1);
  const calls = kind === "printed" ? /^(print|.*\.show)\(/ : /^(\w+\.)*display\(/;
  return statements
    .map((statement) =>
      sliceCode(statement, /^(with|for|if|else)\b[^:]*:/.exec(outline(statement.bare))?.[0].length ?? 0),
    )
    .filter(({ bare }, at) => {
      const top = outline(bare);
      if (top === "" || ASSIGNMENT.test(top) || NOT_AN_EXPRESSION.test(top)) return false;
      // Not every kernel tells a result from a display.
      const mayBeResult = kind === "display" && at === statements.length - 1 && !top.startsWith("print(");
      return language === "r" || mayBeResult || calls.test(top);
    });
}

/** The expressions that may be behind the table. When each has shown a table, their order tells which. */
function candidates(statements: Code[], table: OutputTable, language: string): Code[] {
  const shown = showing(statements, table, language).flatMap(shownBy);
  const isInOrder = shown.length === table.place.of && !statements.some(({ bare }) => BRANCH.test(bare));
  return isInOrder ? [shown[table.place.at]] : shown;
}

/** Sees `top = df.head(20)` in `top`, if that is the last that the cell does to it. An open slice may be a test set. */
function assignedParts(statements: Code[]): (variable: string) => ShownExpression | null {
  const assignments = statements.filter(({ bare }) => ASSIGNMENT.test(outline(bare)));
  const lastAssignments = new Map(assignments.map((code) => [/^[\p{L}\p{N}_]+/u.exec(code.bare)?.[0], code]));
  return remembering((variable: string) => {
    const assignment = lastAssignments.get(variable);
    const target = assignment && /^[\p{L}\p{N}_]+\s*(=|<-)/u.exec(assignment.bare);
    if (!target) return null;
    const assigned = readExpression(sliceCode(assignment, target[0].length));
    if (!assigned.part?.counts && !(assigned.part && /\bhead\(/.test(assignment.bare))) return null;
    return { ...assigned, variable: assigned.variable === variable ? undefined : assigned.variable };
  });
}

/** As in `concat([df.head(), df.tail()])` or `f"{df.head()}"`. */
function hasPreviewInside({ text, bare }: Code): boolean {
  const top = outline(bare);
  const isInBrackets = [...bare.matchAll(/\.(head|tail)\(/g)].some(({ index }) => top[index] === "_");
  return (isInBrackets && !top.startsWith("(")) || /^f["'][^]*\{[^{}]*\.(head|tail|sample)\(/.test(text);
}

/** A limit elsewhere, as in `DataFrame({"a": y[:10]})`, a function, a loop or a shell, that gives just these rows. */
function isLimitedWithin(statements: Code[], { kind }: OutputTable, rows: number): boolean {
  const limit = new RegExp(`\\[0?:${rows}[\\],]|\\.(head|tail|sample)\\(${rows === 5 ? "5?" : rows}[),]`);
  return statements.some(({ bare }) => {
    if (/DataFrame\(|^return /.test(bare)) return limit.test(bare);
    if (kind !== "printed") return false;
    if (bare.startsWith("for ")) return limit.test(bare) || bare.includes(`range(${rows})`);
    return /^!(.*\|)?\s*(head|tail)\b/.test(bare);
  });
}
