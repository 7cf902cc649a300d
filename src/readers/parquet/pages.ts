import type { Compressors, DecodedArray, Encoding, PageHeader } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import { decompressPage } from "hyparquet/src/datapage.js";
import { getMaxDefinitionLevel } from "hyparquet/src/schema.js";
import { readBytes, type Bytes } from "../bytes/bytes";
import { crc32 } from "./checksum";
import { wrongLength } from "./damage";
import { lengthPrefixed, readValues, wrongCount } from "./encodings";
import type { Chunk } from "./footer";
import { readerOf, readRuns } from "./runs";

/** A page's values as they are stored. hyparquet's own readers would make an object of every date and decimal. */
export interface Page {
  firstRow: number;
  rows: number;
  /** Without the nulls. With a dictionary, indices into it. */
  values: DecodedArray;
  dictionary?: DecodedArray;
  /** Each row's place in `values`, or −1 for a null. Absent when there are no nulls. */
  slots?: Int32Array;
}

type Decompress = (packed: Uint8Array, size: number) => Uint8Array;

const USUAL_HEADER_BYTES = 512;
/** Not every writer gets a column's size right, so a page is held to it only above this. */
const LARGE_PAGE_BYTES = 64 << 20;

/** Decodes a chunk's pages in order. Those for which `isWanted` says no are not even read. */
export function* pagesOf(
  bytes: Bytes,
  chunk: Chunk,
  compressors: Compressors,
  isWanted: (endRow: number) => boolean,
): Generator<Page> {
  const { element } = chunk.field[chunk.field.length - 1];
  const defined = getMaxDefinitionLevel(chunk.field);
  const decompress: Decompress = (packed, size) => decompressPage(packed, size, chunk.codec, compressors);
  let readDictionary: (() => DecodedArray) | undefined;
  let dictionary: DecodedArray | undefined;

  for (let [offset, firstRow] = [chunk.start, 0]; offset < chunk.end;) {
    const { header, start } = readHeader(bytes, offset, chunk.end);
    const end = (offset = start + header.compressed_page_size);
    if (end > chunk.end || header.uncompressed_page_size > Math.max(chunk.fullBytes, LARGE_PAGE_BYTES))
      throw new Error("a page runs past its column");
    if (header.type === "INDEX_PAGE") continue;
    const { count, encoding } = contentsOf(header);
    if (header.type === "DICTIONARY_PAGE") {
      if (readDictionary || !encoding.startsWith("PLAIN")) throw new Error("a column's dictionary is not valid");
      readDictionary = () =>
        readValues(decompress(readBody(bytes, start, header), header.uncompressed_page_size), "PLAIN", count, element);
      continue;
    }
    if (firstRow + count > chunk.rows) throw wrongLength();
    if (count > 0 && isWanted(firstRow + count)) {
      const { levels, body } = splitPage(readBody(bytes, start, header), header, defined, decompress);
      const { slots, present } = readNulls(levels, count, defined);
      const nulls = header.data_page_header_v2?.num_nulls;
      // Within a struct, writers differ in what they count as a null.
      if (nulls !== undefined && chunk.field.length === 2 && nulls !== count - present) throw wrongCount();
      const page = { firstRow, rows: count, slots };
      if (present > 0 && encoding.endsWith("_DICTIONARY")) {
        dictionary ??= readDictionary?.() ?? [];
        yield { ...page, dictionary, values: readRuns(body.subarray(1), body[0], present, dictionary.length) };
      } else yield { ...page, values: readValues(body, encoding, present, element) };
    }
    firstRow += count;
  }
}

/** A header does not say how long it is, and may hold whole values as statistics. */
function readHeader(bytes: Bytes, offset: number, limit: number): { header: PageHeader; start: number } {
  for (let length = USUAL_HEADER_BYTES; ; length *= 16) {
    const isAll = offset + length >= Math.min(limit, bytes.size);
    const reader = readerOf(readBytes(bytes, offset, Math.min(limit, offset + length)));
    let header;
    try {
      header = parquetHeader(reader);
    } catch (error) {
      if (isAll) throw error;
      continue;
    }
    checkCounts(header.compressed_page_size, header.uncompressed_page_size);
    return { header, start: offset + reader.offset };
  }
}

function contentsOf(header: PageHeader): { count: number; encoding: Encoding } {
  const { type, data_page_header: first, data_page_header_v2: second, dictionary_page_header: dictionary } = header;
  const own = { DATA_PAGE: first, DATA_PAGE_V2: second, DICTIONARY_PAGE: dictionary, INDEX_PAGE: undefined }[type];
  if (!own?.encoding || (first && !(first.definition_level_encoding && first.repetition_level_encoding)))
    throw badHeader();
  checkCounts(own.num_values);
  if (second) {
    checkCounts(second.num_nulls, second.definition_levels_byte_length, second.repetition_levels_byte_length);
    if (second.num_rows !== second.num_values) throw badHeader();
  }
  return { count: own.num_values, encoding: own.encoding };
}

function checkCounts(...counts: number[]): void {
  if (!counts.every((count) => Number.isInteger(count) && count >= 0)) throw badHeader();
}

function badHeader(): Error {
  return new Error("a page's header is not valid");
}

function readBody(bytes: Bytes, start: number, { compressed_page_size: size, crc }: PageHeader): Uint8Array {
  const body = readBytes(bytes, start, start + size);
  if (crc !== undefined && crc32(body) !== crc >>> 0) throw new Error("a page fails its checksum");
  return body;
}

/** The first version of a page compresses its levels with its values. The second puts them in front. */
function splitPage(packed: Uint8Array, header: PageHeader, defined: number, decompress: Decompress) {
  const { uncompressed_page_size: size, data_page_header: first, data_page_header_v2: second } = header;
  if (!second) {
    const page = decompress(packed, size);
    if (defined === 0) return { body: page };
    if (first?.definition_level_encoding !== "RLE") throw new Error("a page's nulls are not run-length encoded");
    const levels = lengthPrefixed(page);
    return { levels, body: page.subarray(4 + levels.length) };
  }
  const start = second.repetition_levels_byte_length;
  const end = start + second.definition_levels_byte_length;
  if (end > Math.min(size, packed.length)) throw badHeader();
  const rest = packed.subarray(end);
  const levels = defined > 0 ? packed.subarray(start, end) : undefined;
  // With no values there may be no bytes, which no codec takes.
  if (size === end) return { levels, body: rest.subarray(0, 0) };
  const body = second.is_compressed === false ? rest : decompress(rest, size - end);
  if (body.length !== size - end) throw badHeader();
  return { levels, body };
}

function readNulls(packed: Uint8Array | undefined, rows: number, defined: number) {
  if (!packed) return { present: rows };
  const levels = readRuns(packed, 32 - Math.clz32(defined), rows, defined + 1);
  let present = 0;
  while (present < rows && levels[present] === defined) present++;
  if (present === rows) return { present };
  const slots = new Int32Array(levels.buffer);
  present = 0;
  for (let row = 0; row < rows; row++) slots[row] = levels[row] === defined ? present++ : -1;
  return { slots, present };
}
