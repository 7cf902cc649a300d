import { isAscii, isUtf8 } from "node:buffer";
import { InputError } from "../../core/outcome";
import { inMemory, readBytes, type Bytes } from "../bytes";
import { hasLineEnd, nextLineStart } from "./blocks";

/** Text is parsed as UTF-8, which nearly all of it is. This says that it has to be converted first. */
export class NotUtf8Error extends Error {}

/** The copy is held in memory, and can be three times as large. */
const MAX_CONVERTED_BYTES = 500 << 20;
const CHUNK_BYTES = 1 << 20;
const MAX_SAMPLE_WORDS = 5000;
const DOUBLE_BYTE = ["cp932", "gb18030", "big5", "cp949"];
/** What Windows programs write. Offered DOS and Mac code pages too, the detector picks them for a few accents. */
const ENCODINGS = ["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", ...DOUBLE_BYTE];

/** The UTF-16 that a byte order mark declares. Two zeros after it would make it UTF-32. */
export function markedEncoding([first, second, third, fourth]: Uint8Array): string | undefined {
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xff && second === 0xfe && (third !== 0 || fourth !== 0) ? "utf-16le" : undefined;
}

export function checkConvertible({ size }: Bytes): void {
  if (size <= MAX_CONVERTED_BYTES) return;
  throw new InputError(
    `The file is not UTF-8, and the limit for other encodings is ${MAX_CONVERTED_BYTES >> 20} MB. Save it as CSV in UTF-8.`,
  );
}

/** A part of a folder is opened twice. */
const copies = new WeakMap<Bytes, Bytes>();

/** A UTF-8 copy of text in another encoding, with the same lines. */
export async function convertedToUtf8(bytes: Bytes): Promise<Bytes> {
  checkConvertible(bytes);
  const copy = copies.get(bytes) ?? (await convert(bytes, await encodingOf(bytes)));
  copies.set(bytes, copy);
  return copy;
}

async function encodingOf(bytes: Bytes): Promise<string> {
  const marked = markedEncoding(readBytes(bytes, 0, 4));
  if (marked) return marked;
  const { chardet } = await import("jschardet");
  const words = nonAsciiWords(bytes);
  // A lone sign beside a number, such as £, belongs to no language.
  const sample = words.filter((word) => word.length > 1).map((word) => `${word} `);
  const encoding = chardet.detect(Buffer.from(sample.join(""), "latin1"), {
    includeEncodings: ENCODINGS,
    emptyInputEncoding: "cp1252",
    compatNames: false,
  }).encoding;
  // Converting UTF-8 that has a few stray bytes would garble all the rest. Double-byte words pass for UTF-8 by chance.
  const utf8Share = words.filter((word) => isUtf8(Buffer.from(word, "latin1"))).length / words.length;
  const isMixed = DOUBLE_BYTE.includes(encoding ?? "") ? utf8Share > 0.5 : utf8Share >= 0.5;
  return encoding === null || isMixed ? "utf-8" : encoding;
}

/** The detector's sample, a character for each byte. Given whole rows, it drowns in their digits. */
function nonAsciiWords(bytes: Bytes): string[] {
  let start = 0;
  while (start < bytes.size && isAscii(readBytes(bytes, start, start + CHUNK_BYTES))) start += CHUNK_BYTES;
  const end = start + 2 * CHUNK_BYTES;
  const words = Buffer.from(readBytes(bytes, start, end))
    .toString("latin1")
    .split(/[^@-\xff]+/)
    .slice(0, end < bytes.size ? -1 : undefined);
  return [...new Set(words)].filter((word) => /[\x80-\xff]/.test(word)).slice(0, MAX_SAMPLE_WORDS);
}

/** Not by `TextDecoder`, which in Node 20 reads Windows-1252 as Latin-1 and so loses the euro sign. */
async function convert(bytes: Bytes, encoding: string): Promise<Bytes> {
  const decoder = (await import("iconv-lite")).default.getDecoder(encoding);
  const chunks: Buffer[] = [];
  const add = (text: string) => {
    // Bytes that the encoding lacks all become this one character, which would make different labels the same.
    const lost = encoding.startsWith("utf-16") ? -1 : text.indexOf("\ufffd");
    chunks.push(Buffer.from(lost < 0 ? text : text.slice(0, lost)));
    if (lost < 0) return;
    throw new InputError(
      `Line ${lastLineOf(Buffer.concat(chunks))} is not in ${encoding.toUpperCase()}, the encoding that the file seems to have. Save the whole file as CSV in UTF-8.`,
    );
  };
  for (let start = 0; start < bytes.size; start += CHUNK_BYTES)
    add(decoder.write(Buffer.from(readBytes(bytes, start, start + CHUNK_BYTES))));
  add(decoder.end() ?? "");
  return inMemory(Buffer.concat(chunks), 0);
}

function lastLineOf(text: Uint8Array): number {
  let line = 1;
  for (let start = 0; start < text.length; start = nextLineStart(text, start)) line++;
  return hasLineEnd(text) || text.length === 0 ? line : line - 1;
}
