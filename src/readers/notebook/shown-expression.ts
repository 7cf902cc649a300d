import { chainOf, outline, sliceCode, splitCode, type Code, type Step } from "./statements";

/** What the code of an expression tells about the table that it shows. */
export interface ShownExpression {
  /** The code that gives the whole frame. */
  subject: string;
  /** The variable that holds the whole frame, when the expression only trims, sorts or formats one. */
  variable?: string;
  /** Present when it takes only some of the rows. `counts` is how many it may be asking for, if the code says. */
  part?: { counts?: number[] };
}

const TAKES_ROWS =
  /^(head|tail|sample|limit|slice|nlargest|nsmallest|top_k|bottom_k|slice_(head|tail|sample|min|max)|sample_n|sample_frac|top_n)$/;
/** In Python and in R. */
const DEFAULT_HEAD_ROWS = [5, 6];
const SHOWS = /^(display|print|HTML|JSON|Markdown|tabulate|kable|as_tibble)$/;
const KEEPS_ROWS =
  /^(sort|sort_values|sort_index|round|copy|reset_index|to_(string|markdown|html|csv|json|dict|pandas)|print|arrange)$/;

export function readExpression(code: Code): ShownExpression {
  const call = /^(?:\w+::)?(\w*)\(_*\)$/.exec(outline(code.bare));
  if (call && (call[1] === "" || SHOWS.test(call[1]) || TAKES_ROWS.test(call[1]))) return readCall(call[1], code);
  const chain = chainOf(code);
  if (!chain) return { subject: code.text };

  // Whatever follows `style` only formats.
  const styleAt = chain.steps.findIndex(({ name }) => name === "style");
  const steps = styleAt < 0 ? chain.steps : chain.steps.slice(0, styleAt);
  const partAt = steps.findIndex(partOf);
  const end = partAt < 0 ? steps.findLastIndex((step) => !KEEPS_ROWS.test(step.name)) + 1 : partAt;
  const root = chain.root.startsWith("(") ? readExpression(sliceCode(code, 0, chain.root.length)) : undefined;
  const isPlain = (step: Step) => keepsRows(step) || partOf(step);
  const subject = code.text.slice(0, chain.steps.at(end)?.start);
  const variable = steps.every(isPlain) ? (root ? root.variable : chain.root) : undefined;
  if (partAt < 0) return { subject, variable, part: root?.part };
  // After a filter or a second cut, the number of rows no longer shows whether any were left out.
  return {
    subject,
    variable,
    part: steps.slice(partAt + 1).every(keepsRows) && !isGrouped(steps) ? partOf(steps[partAt]) : {},
  };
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
  if (!first) return { subject: call.text };
  const inner = readExpression(first);
  if (!TAKES_ROWS.test(name)) return inner;
  return { ...inner, part: inner.part ? {} : partOf({ name, inside: rest.map(({ bare }) => bare).join(), start: 0 }) };
}

const isGrouped = (steps: Step[]) => steps.some(({ name }) => /^group_?by$/.test(name));
const isSubscript = ({ name }: Step) => /^(|loc|iloc)$/.test(name);
const rowSubscript = ({ inside }: Step) => inside.slice(0, outline(inside).split(",")[0].length).replace(/\s/g, "");
const isShuffle = ({ name, inside }: Step) => name === "sample" && /\bfrac(tion)?\s*=\s*1(\.0*)?\s*(,|$)/.test(inside);

function keepsRows(step: Step): boolean {
  if (isSubscript(step))
    return /^(|:|::|::-1)$/.test(rowSubscript(step)) || (!step.name && /^\[[\s",]*]$/.test(step.inside));
  return KEEPS_ROWS.test(step.name) || isShuffle(step) || (step.name === "select" && /^[\s",[\]]*$/.test(step.inside));
}

function partOf(step: Step): ShownExpression["part"] {
  if (keepsRows(step)) return undefined;
  if (isSubscript(step)) {
    const rows = rowSubscript(step);
    if (step.name === "iloc" && /^(\[[\d,-]+]|range\(.*\))$/.test(rows)) return {};
    if (!outline(rows).includes(":")) return undefined;
    const count = step.name === "loc" ? null : /^0?:(\d+)$|^-(\d+):$/.exec(rows);
    return count ? { counts: [Number(count[1] ?? count[2])] } : {};
  }
  if (!TAKES_ROWS.test(step.name)) return undefined;
  if (/^(head|tail)$/.test(step.name) && step.inside === "") return { counts: DEFAULT_HEAD_ROWS };
  const count = step.name === "slice" ? null : /^(?:[nk]\s*=\s*)?(\d+)L?\s*(,|$)/.exec(step.inside);
  return count ? { counts: [Number(count[1])] } : {};
}
