import { isAscii } from "node:buffer";
import { InputError } from "../../core/report/outcome";
import { inMemory, readBytes, type Bytes } from "../bytes/bytes";

/** Text is parsed as UTF-8, which nearly all of it is. This says that it has to be converted first. */
export class NotUtf8Error extends Error {}

/** The copy is held in memory, and can be three times as large. */
const MAX_CONVERTED_BYTES = 500 << 20;
const CHUNK_BYTES = 1 << 16;

/** The detector's names for what Excel and PowerShell write. On a few names, it cannot tell Mac Cyrillic from Windows'. */
const ENCODINGS: Record<string, string | undefined> = {
  "UTF-16LE": "utf-16le",
  "UTF-16BE": "utf-16be",
  "windows-1250": "windows-1250",
  "windows-1251": "windows-1251",
  "x-mac-cyrillic": "windows-1251",
  "windows-1252": "windows-1252",
  "windows-1253": "windows-1253",
  "windows-1255": "windows-1255",
  SHIFT_JIS: "shift_jis",
  GB2312: "gb18030",
  Big5: "big5",
  "EUC-KR": "euc-kr",
};

export function checkConvertible({ size }: Bytes): void {
  if (size <= MAX_CONVERTED_BYTES) return;
  throw new InputError(
    `The file is not UTF-8, and the limit for other encodings is ${MAX_CONVERTED_BYTES >> 20} MB. Save it as CSV in UTF-8.`,
  );
}

function* chunksOf(bytes: Bytes): Generator<Uint8Array> {
  for (let start = 0; start < bytes.size; start += CHUNK_BYTES) yield readBytes(bytes, start, start + CHUNK_BYTES);
}

/** The first words that are not ASCII, a character for each byte. Other words tell the detector nothing. */
function sampleOf(bytes: Bytes): string {
  for (const chunk of chunksOf(bytes)) {
    if (isAscii(chunk)) continue;
    const words = Buffer.from(chunk)
      .toString("latin1")
      .split(/[^@-\xff]+/);
    return words.filter((word) => /[\x80-\xff]/.test(word)).join(" ");
  }
  return "";
}

/** A UTF-8 copy of text in another encoding, with the same lines. */
export async function convertedToUtf8(bytes: Bytes): Promise<Bytes> {
  checkConvertible(bytes);
  const { encoding } = (await import("jschardet")).detect(sampleOf(bytes), { detectEncodings: Object.keys(ENCODINGS) });
  try {
    // Fatal, as bytes that the encoding lacks would all become one character, and different labels the same.
    const decoder = new TextDecoder(ENCODINGS[encoding], { fatal: true });
    const chunks = Array.from(chunksOf(bytes), (chunk) => Buffer.from(decoder.decode(chunk, { stream: true })));
    return inMemory(Buffer.concat(chunks), 0);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new InputError(
      "This is a binary file, or text whose encoding cannot be told. Save the table as CSV in UTF-8.",
    );
  }
}
