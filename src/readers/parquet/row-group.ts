import type { Compressors } from "hyparquet";
import type { Bytes } from "../bytes/bytes";
import { cellReader } from "../cells/cell-reader";
import { MISSING } from "../cells/numbers";
import type { CellFormat, Column } from "../table";
import { signless } from "../cells/typed-cells";
import { loadCodecs } from "./codecs";
import { explainingDamage, wrongLength } from "./damage";
import type { Chunk } from "./footer";
import { pagesOf, type Page } from "./pages";
import { valueTypeOf, type Stored } from "./value-types";

export interface RowGroupJob {
  bytes: Bytes;
  requests: { chunk: Chunk; format: CellFormat }[];
  /** The group's number of rows, to read them all; or some of them, in order. */
  rows: number | number[];
}

export async function readRowGroup({ bytes, requests, rows }: RowGroupJob) {
  const codecs = await loadCodecs(requests.map(({ chunk }) => chunk));
  const count = typeof rows === "number" ? rows : rows.length;
  const columns = requests.map(({ chunk, format }): Column => {
    const { read, levels } = valueReader(chunk, format);
    const values = new Float64Array(count);
    if (typeof rows === "number") readAll(pagesOf(bytes, chunk, codecs, everyPage), format, read, values);
    else {
      const stored = valuesAt(bytes, chunk, codecs, rows);
      explainingDamage(() => values.set(stored.map((value) => (value === null ? MISSING : read(value)))));
    }
    return { values, levels };
  });
  return { rows: count, columns };
}

/** `rows` are in order. Only the pages that hold them are decoded. */
export function valuesAt(bytes: Bytes, chunk: Chunk, codecs: Compressors, rows: number[]): (Stored | null)[] {
  return explainingDamage(() => {
    const found: (Stored | null)[] = [];
    const pages = pagesOf(bytes, chunk, codecs, (endRow) => rows[found.length] < endRow);
    for (const { firstRow, rows: count, values, dictionary, slots } of pages) {
      while (rows[found.length] < firstRow + count) {
        const row = rows[found.length] - firstRow;
        const slot = slots ? slots[row] : row;
        const value = (
          slot < 0 ? null : dictionary ? dictionary[values[slot] as number] : values[slot]
        ) as Stored | null;
        // A copy lets go of the page.
        found.push(value instanceof Uint8Array ? value.slice() : value);
      }
      if (found.length === rows.length) return found;
    }
    throw wrongLength();
  });
}

const everyPage = () => true;

function valueReader({ field }: Chunk, format: CellFormat) {
  const { text, checkedText = text, direct } = valueTypeOf(field);
  if (direct?.kind === format.kind) return { read: (value: Stored) => signless(direct.read(value)), levels: [] };
  const { read, levels } = cellReader(format);
  return { read: (value: Stored) => read(checkedText(value)), levels };
}

function readAll(pages: Iterable<Page>, format: CellFormat, read: (value: Stored) => number, into: Float64Array): void {
  explainingDamage(() => {
    let readEntry: ((index: Stored) => number) | undefined;
    let filled = 0;
    for (const { firstRow, rows, values, dictionary, slots } of pages) {
      const target = into.subarray(firstRow, (filled = firstRow + rows));
      const isFloating = values instanceof Float64Array || values instanceof Float32Array;
      if (isFloating && format.kind === "number") copyNumbers(values, target);
      else
        convert(
          values as Stored[],
          dictionary ? (readEntry ??= entryReader(dictionary as Stored[], read)) : read,
          target,
        );
      if (slots) spread(target, slots);
    }
    if (filled !== into.length) throw wrongLength();
  });
}

function copyNumbers(values: Float64Array | Float32Array, into: Float64Array): void {
  into.set(values);
  for (let row = 0; row < values.length; row++) into[row] = signless(into[row]);
}

function convert(values: Stored[], read: (value: Stored) => number, into: Float64Array): void {
  for (let row = 0; row < values.length; row++) into[row] = read(values[row]);
}

/** Reads each entry when it is first met, as one that no row uses must not become a label. */
function entryReader(dictionary: Stored[], read: (value: Stored) => number): (index: Stored) => number {
  const [known, isKnown] = [new Float64Array(dictionary.length), new Uint8Array(dictionary.length)];
  return (stored) => {
    const index = stored as number;
    if (!isKnown[index]) {
      known[index] = read(dictionary[index]);
      isKnown[index] = 1;
    }
    return known[index];
  };
}

/** Moves packed values to their rows. From the end, so that none is overwritten before it has moved. */
function spread(values: Float64Array, slots: Int32Array): void {
  for (let row = slots.length - 1; row >= 0; row--) values[row] = slots[row] < 0 ? MISSING : values[slots[row]];
}
