import { InputError } from "../../core/report/outcome";
import { MAX_ROW_BYTES } from "../limits";
import type { Fault } from "./blocks";
import { NotUtf8Error } from "./encoding";

/** `firstLine` is the editor's number for the fault's line 0. */
export function explainFault({ kind, line }: Fault, firstLine: number): Error {
  if (kind === "encoding") return new NotUtf8Error();
  const where = `line ${firstLine + line}`;
  const messages = {
    quote: `A quote on ${where} is never closed, so the rows after it cannot be told apart. Close or remove it.`,
    "stray quote": `A quote on ${where} runs on over lines that look like rows of the table. Close or remove it.`,
    "long row": `The row on ${where} is over ${MAX_ROW_BYTES >> 20} MB, the limit. Check that the file is a table with one row a line.`,
    "other header": `The header on ${where} has the columns in another order than the first. Evaluate the two parts apart.`,
  };
  return new InputError(messages[kind]);
}

const OTHER_FORMATS: [start: RegExp, message: string][] = [
  [/^\s*$/, "The file is empty. It needs a column of actual values and one of predictions."],
  [/^version https:\/\/git-lfs/, "This is a Git LFS pointer, not the data. Run `git lfs pull` to fetch it."],
  [/^PK.{2}.*\0/s, "This is a zip archive or an Excel workbook. Unpack it, or save the sheet as CSV."],
  [/^\s*<(!doctype|html|\?xml)/i, "This is a web page or XML, not a table. Download the raw file, or save it as CSV."],
  [/^\s*(\[\s*)?\{\s*"/, "This is JSON, not a delimited table. Save it as CSV."],
];

/** Refuses what is no delimited text, by name where possible. */
export function checkIsText(head: Uint8Array): void {
  const text = new TextDecoder().decode(head);
  const other = OTHER_FORMATS.find(([start]) => start.test(text));
  if (other) throw new InputError(other[1]);
  const controls = head.filter((byte) => byte < 9 || (byte > 13 && byte < 26)).length;
  if (controls <= 2 + head.length / 50) return;
  // UTF-16 is full of zeros too, and begins with a byte that UTF-8 never has.
  if (head[0] >= 0xfe) throw new NotUtf8Error();
  throw new InputError("This is a binary file, or UTF-16 with no byte order mark. Save the table as CSV in UTF-8.");
}
