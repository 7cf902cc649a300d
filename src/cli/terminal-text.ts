import type { Format } from "../format/export";
import { printable } from "../format/text";

const jsonEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A report with nothing in it that a terminal would obey. JSON has escapes, so it keeps its values. */
export function forTerminal(content: string, format: Format): string {
  return content.replace(/[^\n -~]/g, (character) => {
    const shown = printable(character);
    return shown !== character && format === "json" ? jsonEscape(character) : shown;
  });
}
