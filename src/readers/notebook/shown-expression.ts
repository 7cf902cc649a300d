import { keepsRows, limitOf, onlyPresents, TAKES_ROWS, takesRows, type RowLimit } from "./row-limits";
import { chainOf, outline, sliceCode, splitCode, type Code, type Step } from "./statements";

/** Where a table is to be had. */
export interface Origin {
  /** The code that gives it. */
  subject: Code;
  /** The variable that has all its rows, when the code only trims, sorts or formats one. */
  variable?: string;
  /** Whether the variable may have other rows too. */
  isSlice?: boolean;
}

/** What the code of an expression tells about the table that it shows. */
export interface ShownExpression extends Origin {
  /** Its last limit on the rows, and the frame that the limit applies to. */
  limit?: RowLimit & { of: Origin };
}

const SHOWS = /^(display|print|HTML|JSON|Markdown|tabulate|kable|as_tibble)$/;

export function readExpression(code: Code): ShownExpression {
  const call = /^(?:\w+::)?(\w*)\(_*\)$/.exec(outline(code.bare));
  if (call && (call[1] === "" || SHOWS.test(call[1]) || TAKES_ROWS.test(call[1]))) return readCall(call[1], code);
  const chain = chainOf(code);
  if (!chain) return { subject: code };

  // Whatever follows `style` only formats.
  const styleAt = chain.steps.findIndex(({ name }) => name === "style");
  const steps = styleAt < 0 ? chain.steps : chain.steps.slice(0, styleAt);
  const root = sliceCode(code, 0, chain.root.length);
  let read = chain.root.startsWith("(") ? readExpression(root) : { subject: root, variable: chain.root };
  const isGrouped = steps.some(({ name }) => /^group_?by$/.test(name));
  for (const [at, step] of steps.entries()) {
    const end = chain.steps.at(at + 1)?.start;
    read = after(read, step, { text: code.text.slice(0, end), bare: code.bare.slice(0, end) });
  }
  return isGrouped && read.limit ? { ...read, limit: { ...read.limit, counts: undefined } } : read;
}

/** `subject` is the code up to and with the step. */
function after(before: ShownExpression, step: Step, subject: Code): ShownExpression {
  if (keepsRows(step)) return onlyPresents(step) ? before : { ...before, subject };
  const variable = takesRows(step) ? before.variable : undefined;
  const limit = limitOf(step);
  // The rows of a preview do not tell where a slice behind it ends.
  const of = { subject: before.subject, variable: before.isSlice ? undefined : before.variable };
  // After a filter or a second cut, the number of rows no longer shows whether any were left out.
  const earlier = before.limit && {
    form: before.limit.form,
    of: variable === undefined ? { subject: before.limit.of.subject } : before.limit.of,
  };
  return { subject, variable, isSlice: variable !== undefined, limit: limit ? { ...limit, of } : earlier };
}

/** The arguments of a call that shows them, or the statement itself. */
export function shownBy(statement: Code): Code[] {
  const isCall = /^(display|print)\(_*\)$/.test(outline(statement.bare));
  return isCall
    ? argumentsOf(statement).filter(({ text, bare }) => !/^("+$|\w+\s*=)/.test(bare) && !/^f["'][^(]*$/.test(text))
    : [statement];
}

function argumentsOf(call: Code): Code[] {
  return splitCode(sliceCode(call, call.bare.indexOf("(") + 1, -1), /,/g);
}

function readCall(name: string, call: Code): ShownExpression {
  const [first, ...rest] = argumentsOf(call);
  if (!first) return { subject: call };
  const inner = readExpression(first);
  const inside = rest.map(({ bare }) => bare).join();
  return TAKES_ROWS.test(name) ? after(inner, { name, inside, start: 0 }, call) : inner;
}
