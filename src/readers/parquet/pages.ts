import type { Compressors, DecodedArray, PageHeader } from "hyparquet";
import { parquetHeader, readPage } from "hyparquet/src/column.js";
import { DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { decompressPage, readDataPage, readDataPageV2 } from "hyparquet/src/datapage.js";
import { getMaxDefinitionLevel } from "hyparquet/src/schema.js";
import { readBytes, type Bytes } from "../bytes";
import type { Chunk } from "./footer";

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

const USUAL_HEADER_BYTES = 512;

/** Decodes a chunk's pages in order. Those for which `isWanted` says no are not even read. */
export function* pagesOf(
  bytes: Bytes,
  chunk: Chunk,
  compressors: Compressors,
  isWanted: (endRow: number) => boolean,
): Generator<Page> {
  const { field: schemaPath, codec } = chunk;
  const { element, path } = schemaPath[schemaPath.length - 1];
  const type = element.type ?? "BYTE_ARRAY";
  const decoder = { pathInSchema: path, type, element, schemaPath, codec, compressors, parsers: DEFAULT_PARSERS };
  let readDictionary: (() => DecodedArray | undefined) | undefined;
  let dictionary: DecodedArray | undefined;

  for (let [offset, firstRow] = [chunk.start, 0]; offset < chunk.end;) {
    const { header, start } = readHeader(bytes, offset, chunk.end);
    const end = (offset = start + header.compressed_page_size);
    if (!(end >= start && end <= chunk.end)) throw new Error("a page runs past its column");
    if (header.type === "DICTIONARY_PAGE")
      readDictionary = () => readPage(readerOf(readBytes(bytes, start, end)), header, decoder, undefined, 0).data;
    const { data_page_header: firstVersion, data_page_header_v2: secondVersion } = header;
    const { repetition_levels_byte_length: repetitions, definition_levels_byte_length: definitions } =
      secondVersion ?? {};
    // Without these, hyparquet reads one byte for ever.
    if (secondVersion && !(Number.isInteger(repetitions) && Number.isInteger(definitions)))
      throw new Error("a page's header is incomplete");
    const { num_values: rows = 0, encoding } = firstVersion ?? secondVersion ?? {};
    if (rows > 0 && isWanted(firstRow + rows)) {
      const packed = readBytes(bytes, start, end);
      const { dataPage: values, definitionLevels } = firstVersion
        ? readDataPage(decompressPage(packed, header.uncompressed_page_size, codec, compressors), firstVersion, decoder)
        : readDataPageV2(packed, header, decoder);
      yield {
        firstRow,
        rows,
        values,
        dictionary: encoding?.endsWith("_DICTIONARY") ? (dictionary ??= readDictionary?.()) : undefined,
        slots: values.length < rows ? slotsOf(definitionLevels, getMaxDefinitionLevel(schemaPath)) : undefined,
      };
    }
    firstRow += rows;
  }
}

function readerOf({ buffer, byteOffset, length }: Uint8Array) {
  return { view: new DataView(buffer, byteOffset, length), offset: 0 };
}

/** A header does not say how long it is, and may hold whole values as statistics. */
function readHeader(bytes: Bytes, offset: number, limit: number): { header: PageHeader; start: number } {
  for (let length = USUAL_HEADER_BYTES; ; length *= 16) {
    const isAll = offset + length >= Math.min(limit, bytes.size);
    const reader = readerOf(readBytes(bytes, offset, Math.min(limit, offset + length)));
    try {
      const header = parquetHeader(reader);
      if (isAll || reader.offset < length) return { header, start: offset + reader.offset };
    } catch (error) {
      if (isAll) throw error;
    }
  }
}

function slotsOf(levels: ArrayLike<number>, defined: number): Int32Array {
  const slots = new Int32Array(levels.length);
  for (let row = 0, next = 0; row < slots.length; row++) slots[row] = levels[row] === defined ? next++ : -1;
  return slots;
}
