import { printable } from "./text";

/** Invisible, and enough to keep GitHub from seeing an address, a mention, a reference or an emoji. */
const WORD_JOINER = "&#8288;";

/** Text that shows as it is, in a paragraph, a list item or a table's cell. */
export function markdownText(text: string): string {
  return printable(text)
    .trim()
    .replace(/[\\`*[\]|~$]|(?<![\p{L}\d])_|_(?![\p{L}\d])|^[-+](?!\d)|^#(?=[#\s]|$)|(?<=^\d+)[.)](?=\s|$)/gu, "\\$&")
    .replace(/[&<>]/g, (character) => ({ "&": "&amp;", "<": "&lt;" })[character] ?? "&gt;")
    .replace(/[@#:](?=\S)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${WORD_JOINER}`);
}

/** The first row is the header. Columns after the first are aligned right, as most hold numbers. */
export function markdownTable([header, ...body]: string[][]): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  const alignments = header.map((_, at) => (at === 0 ? ":--" : "--:"));
  return [header.map(markdownText), alignments, ...body.map((row) => row.map(markdownText))].map(line).join("\n");
}

/** `summary` goes into HTML as it is, so it must hold no text of a user's. */
export function folded(summary: string, blocks: string[]): string[] {
  return blocks.length === 0 ? [] : [`<details>\n<summary>${summary}</summary>`, ...blocks, "</details>"];
}
