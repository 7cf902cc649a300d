import { outline, type Step } from "./statements";

/** Code that takes some rows, perhaps only for a look at them. */
export interface RowLimit {
  /** `look` is `head`, `sample` and their like. `first` is `[:100]`, and `upTo` is `[:split]`. */
  form: "look" | "tail" | "first" | "upTo";
  /** How many rows it may be asking for, if the code says. */
  counts?: number[];
}

/** A `preview` stands for the frame that it is from. The user's `own` table is scored as it is. */
export type Purpose = "preview" | "either" | "own";

/** The most rows that people ask for just to have a look. */
export const SHORT = 20;

export const TAKES_ROWS =
  /^(head|tail|sample|limit|nlargest|nsmallest|top_k|bottom_k|slice_(head|tail|sample|min|max)|sample_n|sample_frac|top_n)$/;
/** In Python and in R. */
const DEFAULT_HEAD_ROWS = [5, 6];
const KEEPS_ROWS =
  /^(sort|sort_values|sort_index|round|copy|reset_index|to_(string|markdown|html|csv|json|dict|pandas)|print|arrange)$/;

const isSubscript = ({ name }: Step) => /^(|loc|iloc)$/.test(name);
const rowSubscript = ({ inside }: Step) => inside.slice(0, outline(inside).split(",")[0].length).replace(/\s/g, "");
const isShuffle = ({ name, inside }: Step) => name === "sample" && /\bfrac(tion)?\s*=\s*1(\.0*)?\s*(,|$)/.test(inside);

export const onlyPresents = ({ name }: Step) => KEEPS_ROWS.test(name);

export function keepsRows(step: Step): boolean {
  if (isSubscript(step))
    return /^(|:|::|::-1)$/.test(rowSubscript(step)) || (!step.name && /^\[[\s",]*]$/.test(step.inside));
  return onlyPresents(step) || isShuffle(step) || (step.name === "select" && /^[\s",[\]]*$/.test(step.inside));
}

/** Whether it takes rows by their place, and not by a condition. */
export function takesRows(step: Step): boolean {
  return !keepsRows(step) && (sliceOf(step) !== undefined || limitOf(step) !== undefined);
}

/** The rows of a step, spelled as a Python slice. */
function sliceOf(step: Step): string | undefined {
  const inside = step.inside.replace(/\s/g, "");
  // R counts from 1, and Polars takes an offset and a length.
  if (step.name === "slice") return inside.replace(/^(1:|0,)/, ":");
  if (/^(head|tail)$/.test(step.name) && inside.startsWith("-")) return `:${inside}`;
  if (!isSubscript(step)) return undefined;
  const rows = rowSubscript(step);
  const range = /^range\((?:(\w+),)?(.*)\)$/.exec(rows);
  if (range) return `${range[1] ?? ""}:${range[2]}`;
  if (!outline(rows).includes(":")) return undefined;
  return !step.name && rows !== inside ? rows.replace(/^1:/, ":") : rows;
}

export function limitOf(step: Step): RowLimit | undefined {
  if (keepsRows(step)) return undefined;
  const slice = sliceOf(step);
  if (slice !== undefined) {
    const end = /^0?:([^:-][^:]*)$/.exec(slice)?.[1];
    if (end === undefined) return undefined;
    const counts = countIn(end);
    // A label says nothing of how many rows come before it.
    return { form: counts ? "first" : "upTo", counts: step.name === "loc" ? undefined : counts };
  }
  if (step.name === "iloc" && /^\[[\d,-]+]$/.test(rowSubscript(step))) return { form: "first" };
  if (!TAKES_ROWS.test(step.name)) return undefined;
  const isDefault = /^(head|tail)$/.test(step.name) && step.inside === "";
  return {
    form: step.name.endsWith("tail") ? "tail" : "look",
    counts: isDefault ? DEFAULT_HEAD_ROWS : countIn(step.inside),
  };
}

/** Reads `10`, `n=10, …` and `min(10, len(y))`. */
export function countIn(code: string): number[] | undefined {
  const count = /^(?:[nk]=)?(?:(\d+)L?(?:,|$)|min\((?:(\d+),|.*,(\d+)\)))/.exec(code.replace(/\s/g, ""));
  return count ? [Number(count[1] ?? count[2] ?? count[3])] : undefined;
}

/** What a table of this many rows is, when the limit is the last thing done to it. */
export function purposeOf({ form, counts }: RowLimit, rows: number): Purpose {
  // Fewer rows than were asked for are all that there are, and more come from another expression.
  if (counts && !counts.includes(rows)) return "own";
  if (form === "upTo") return rows > SHORT ? "own" : "either";
  return form === "look" || rows <= SHORT ? "preview" : "either";
}
