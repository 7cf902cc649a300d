import { countIn, limitOf, SHORT, type Purpose, type RowLimit } from "./row-limits";
import { outline, type Code } from "./statements";

export const ASSIGNMENT = /^[^=<]*[^=!<>]=(?!=)|^[^=<]*<-/;
const NAME = /(?<![\p{L}\p{N}_.])[\p{L}_][\p{L}\p{N}_]*/gu;
const PLAIN_TARGETS = /^[\p{L}\p{N}_, ]+(=|<-)$/u;
/** A call or a subscript, with what is inside it as far as `min(10, len(y))` goes. */
const STEP = /(?<!\w)(?:(\w+)\(|(?:(i?loc)|\w*)\[)(?=((?:[^()[\]]|\((?:[^()]|\([^()]{0,80}\)){0,80}\)){0,80})[)\]])/g;

const namesIn = (code: string) => code.match(NAME) ?? [];

/**
 * What the limits in the code behind a table make of it. `shown` has, for each statement that may show the table, the
 * code that it shows.
 */
export function purposeBehind(
  statements: Code[],
  shown: Map<number, Code[]>,
  rows: number,
  isPrinted: boolean,
): Purpose {
  const code = feeding(statements, shown).join("\n");
  // A loop that fills a table may be making its rows, as a forecast does, unless it looks them up.
  const loopsPick = isPrinted || /\[[a-z]\w*]/.test(code);
  const limits = [...code.matchAll(STEP)].flatMap(([, call, subscript = "", inside]): RowLimit | [] => {
    if (call === "range") return loopsPick ? loopLimit(inside, rows) : [];
    if (/^(islice|choice)$/.test(call)) return loopLimit(inside.replace(/^(\w|\(.*?\)|\.)*,\s*(size\s*=)?/, ""), rows);
    return limitOf({ name: call ?? subscript, inside, start: 0 }) ?? [];
  });
  // The table may have been joined or filtered since, so a short one is in doubt whatever the limit's count.
  if (limits.some(({ counts }) => counts?.includes(rows))) return rows > SHORT ? "either" : "preview";
  return limits.length > 0 && rows <= SHORT ? "either" : "own";
}

/** A count of anything is a limit only if it gives just these rows, or is a bare name. */
function loopLimit(count: string, rows: number): RowLimit | [] {
  const counts = countIn(count.replace(/^0\s*,/, ""));
  return counts?.includes(rows) || /^[a-z]\w*$/i.test(count) ? { form: "first", counts } : [];
}

/** The shown code, and the statements before it that it takes values from. */
function feeding(statements: Code[], shown: Map<number, Code[]>): string[] {
  let defined = "";
  const targets = statements.map(({ bare }) => {
    defined = /^def (\w+)/.exec(bare)?.[1] ?? defined;
    return /^(def|return) /.test(bare) ? [defined] : targetsOf(bare);
  });
  const needed = new Set<string>();
  const found: string[] = [];
  const take = ({ text, bare }: Code) => {
    found.push(bare);
    // An f-string names variables too.
    for (const name of namesIn(/\bf"/.test(bare) ? text : bare)) needed.add(name);
  };
  for (let at = statements.length - 1; at >= 0; at--) {
    const statement = statements[at];
    shown.get(at)?.forEach(take);
    if (!targets[at].some((name) => needed.has(name))) continue;
    const isReplaced = PLAIN_TARGETS.test(ASSIGNMENT.exec(outline(statement.bare))?.[0] ?? "");
    take(statement);
    if (!isReplaced) continue;
    const reads = new Set(namesIn(statement.bare.replace(ASSIGNMENT, "")));
    for (const name of targets[at]) if (!reads.has(name)) needed.delete(name);
  }
  return found;
}

/** The variables that a statement sets, or adds to. */
function targetsOf(bare: string): string[] {
  const loop = /^for\b(.*?)\bin\b/.exec(bare)?.[1];
  const added = /^(\w+)\.(append|extend|insert|add_row)\(/.exec(bare)?.[1];
  return namesIn(loop ?? added ?? ASSIGNMENT.exec(outline(bare))?.[0] ?? "");
}
