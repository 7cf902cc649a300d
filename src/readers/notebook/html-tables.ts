import type { ChildNode, Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { MAX_COLUMNS } from "../limits";
import { sizeCheckFor, type SizeCheck } from "./limits";
import { parseHtml } from "./parse-html";
import { statedShape, tableFromGrid, type Grid, type ShownTable } from "./shown-table";

const { findAll, isTag, textContent } = DomUtils;

/** The tables of pandas, its Styler, Polars and R, and any other with a row of headings. */
export function htmlTables(html: string): ShownTable[] {
  if (!/<table/i.test(html)) return [];
  const checkSize = sizeCheckFor(html);
  return findAll(({ name }) => name === "table", parseHtml(html).children).flatMap((table) => {
    const grid = gridOf(table, checkSize);
    return grid ? tableFromGrid(grid, checkSize) : [];
  });
}

function childrenNamed(parent: Element, ...names: string[]): Element[] {
  return parent.children.filter(isTag).filter(({ name }) => names.includes(name));
}

const cellsOf = (row: Element) => childrenNamed(row, "th", "td");
const isHeading = ({ name }: Element) => name === "th";

function gridOf(table: Element, checkSize: SizeCheck): Grid | undefined {
  const rows = childrenNamed(table, "tr", "thead", "tbody").flatMap((child) =>
    child.name === "tr" ? child : childrenNamed(child, "tr"),
  );
  const firstOfBody = rows.findIndex(
    (row) => (row.parent as Element).name !== "thead" && !cellsOf(row).every(isHeading),
  );
  if (firstOfBody < 1) return undefined;

  // Under its names, Polars has a row of types in ordinary cells.
  const headings = rows.slice(0, firstOfBody).filter((row, at) => at === 0 || cellsOf(row).some(isHeading));
  const body = spread(rows.slice(firstOfBody), checkSize);
  const stated = statedShape(textAround(table), body.length);
  const isPolars = headings.length < firstOfBody;
  return {
    header: spread(headings, checkSize),
    body: isPolars ? body.map((row) => row.map((cell) => cell.replace(/^"(.*)"$|^null$/s, "$1"))) : body,
    indexWidth: Math.max(
      0,
      cellsOf(rows[firstOfBody]).findIndex((cell) => !isHeading(cell)),
    ),
    stated,
  };
}

/** The text of each place in the rows, where a merged cell fills all that it spans. */
function spread(rows: Element[], checkSize: SizeCheck): string[][] {
  const grid = rows.map((): string[] => []);
  const span = (given: string | undefined, most: number) => Math.min(Math.max(1, Number(given) || 1), most);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of cellsOf(row)) {
      while (grid[top][left] !== undefined) left++;
      const text = textContent(cell).trim();
      const right = left + span(cell.attribs.colspan, MAX_COLUMNS);
      for (const spanned of grid.slice(top, top + span(cell.attribs.rowspan, rows.length))) {
        const gap = Math.max(0, left - spanned.length);
        checkSize(gap + (right - left) * (text.length + 1));
        for (let at = left; at < right; at++) spanned[at] = text;
      }
    }
  });
  return grid.map((row) => Array.from(row, (cell) => cell ?? ""));
}

/** R states the shape in the caption, Polars just before the table, and pandas just after it. */
function textAround(table: Element): string {
  const beside = (side: "prev" | "next", name: string) => {
    let node: ChildNode | null = table[side];
    while (node && !isTag(node)) node = node[side];
    return node?.name === name ? [node] : [];
  };
  return [...childrenNamed(table, "caption"), ...beside("prev", "small"), ...beside("next", "p")]
    .map((element) => textContent(element))
    .join("\n");
}
