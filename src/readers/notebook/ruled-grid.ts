import type { Grid } from "./shown-table";

const RULE = /^[-+=:|\s\u2500-\u257f]+$/;
const BAR = /[|│┆]/;

export const isRuled = (line: string) => /^\s*([|│┌╞├└╒╘]|\+[-=])/.test(line);

/** Splits a table that is drawn with lines, as Polars, Spark and Markdown print it. */
export function ruledGrid(lines: string[]): Grid | undefined {
  const content = lines.slice(lines.findIndex((line) => !RULE.test(line)));
  const split = (line: string) =>
    line
      .split(BAR)
      .slice(1, -1)
      .map((cell) => cell.trim());
  // Polars parts the names from the types with dashes, which are no rule.
  const headerHeight = content.findIndex((line) => RULE.test(line) && !line.trimStart().startsWith("│"));
  if (headerHeight < 1) return undefined;
  const names = split(content[0]);
  const wrapped = content
    .slice(1, headerHeight)
    .map(split)
    .filter((row) => row.length === names.length);
  const fullNames = names.map((name, at) => {
    const below = wrapped.map((row) => row[at]);
    return name + below.slice(0, Math.max(0, below.indexOf("---"))).join("");
  });
  const body = content
    .slice(headerHeight)
    .filter((line) => !RULE.test(line))
    .map(split);
  if (body.length === 0 || body.some((row) => row.length !== names.length)) return undefined;
  return { header: [fullNames], body, indexWidth: names[0] === "" ? 1 : 0 };
}
