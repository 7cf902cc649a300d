import type { RowPlace } from "./row-place";

// Numbers and lists as people read them. The locale is fixed, so that the same input gives the same bytes.

const SIGNIFICANT_DIGITS = 4;

/** Four significant digits: 4.589, 0.7573, 21,060, 1.235e-7. */
export function formatNumber(value: number, digits = SIGNIFICANT_DIGITS): string {
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  if (size === 0) return "0";
  if (size < 1e-4 || size >= 1e9) return value.toExponential(digits - 1).replace("e+", "e");
  return size >= 10 ** (digits - 1) ? formatCount(rounded) : value.toPrecision(digits);
}

/** A whole number with thousands separators. `Intl` would add its start-up time to every run. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 row", "2,000 rows". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** "a, b and c", or "a, b, c and 7 more" past `limit`. Given their `count`, the first few items will do. */
export function listed(items: string[], limit = 6, count = items.length): string {
  const shown = count > limit ? [...items.slice(0, limit - 1), `${formatCount(count - limit + 1)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** A user's text inside a sentence. */
export function quoted(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 79)}…` : text}"`;
}

export function placeNoun({ line }: RowPlace): "line" | "row" {
  return line === undefined ? "row" : "line";
}

/** What a user knows a row by: its line, its index label, or else its number. In a folder, "part-2.csv:76". */
export function placeName({ row, line, label, file }: RowPlace): string {
  return `${file === undefined ? "" : `${partName(file)}:`}${line ?? label ?? row}`;
}

/** "line 76", "row 12", "line 76 of part-2.csv". */
export function placeText({ file, ...place }: RowPlace): string {
  return `${placeNoun(place)} ${placeName(place)}${file === undefined ? "" : ` of ${partName(file)}`}`;
}

/** Spark and pyarrow put the id of the job in the name of every part. Its start is enough to find the file. */
function partName(file: string): string {
  return file.replace(/([\da-f]{4})[\da-f]{4}(-?[\da-f]{4}){3}-?[\da-f]{12}/, "$1…");
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "0.012", or "< 0.0001". */
export function formatP(p: number): string {
  return p < 1e-4 ? "< 0.0001" : formatNumber(p, 2);
}

/** "p = 0.012", or "p < 0.0001". */
export function pClause(p: number): string {
  return `p ${formatP(p).replace(/^(?!<)/, "= ")}`;
}

/** Puts part-2 before part-10, in any locale. */
export function naturally(a: string, b: string): number {
  const [first, second] = [a, b].map(
    (name) => `${name.replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}`,
  );
  return first < second ? -1 : first > second ? 1 : 0;
}
