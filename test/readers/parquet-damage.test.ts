import { readFileSync } from "node:fs";
import { join } from "node:path";
import zlib from "node:zlib";
import { decompressLz4Raw } from "hyparquet-compressors";
import { expect, onTestFinished, test } from "vitest";
import { InputError } from "../../src/core/report/outcome";
import { openTable } from "../../src/readers/open";
import { crc32 } from "../../src/readers/parquet/checksum";
import { unpackLz4 } from "../../src/readers/parquet/lz4";
import { readRuns } from "../../src/readers/parquet/runs";
import { FIXTURES } from "../support/evaluate";

const FOLDER = join(FIXTURES, "parquet/damage");
const VERDICTS = JSON.parse(readFileSync(join(FOLDER, "verdicts.json"), "utf8"));
const REQUESTS = [0, 1, 2, 3].map((index) => ({
  index,
  format: index < 3 ? { kind: "number", decimal: "." } : { kind: "label" },
}));

/** As make_damage.py sums up what pyarrow reads. */
async function digest(bytes) {
  const { columns } = await (await openTable({ kind: "bytes", bytes })).read(REQUESTS, () => {});
  const { values, levels } = columns.pop();
  const numbers = columns.flatMap((column) => [...column.values].map((value) => (Number.isFinite(value) ? value : -1)));
  const labels = [...values].map((code) => levels[code] ?? "").join("|");
  return crc32(Buffer.concat([Buffer.from(Float64Array.from(numbers).buffer), Buffer.from(labels)]));
}

test.each(Object.keys(VERDICTS))("damaged %s is refused, or read as it was or as pyarrow reads it", async (name) => {
  const { sound, faults } = VERDICTS[name];
  const whole = readFileSync(join(FOLDER, `${name}.parquet`));
  expect(await digest(whole)).toBe(sound);
  for (const [at, gone, put, ofPyarrow] of faults) {
    const bytes = Buffer.concat([whole.subarray(0, at), Buffer.from(put), whole.subarray(at + gone)]);
    const found = await digest(bytes).catch((error) => error);
    if (!(found instanceof InputError)) expect([sound, ofPyarrow], `at byte ${at}`).toContain(found);
  }
});

test.each([
  ["numeric", Buffer.from(Float64Array.of(2.5).buffer)],
  ["text", Buffer.from("north")],
])("a changed byte in a %s page fails its checksum", async (_, value) => {
  const bytes = readFileSync(join(FOLDER, "none-1-checksum.parquet"));
  bytes[bytes.indexOf(value)] ^= 1;
  await expect(digest(bytes)).rejects.toThrow(/fails its checksum/);
});

test("the checksum is the standard one on a Node that lacks its own", () => {
  const own = zlib.crc32;
  onTestFinished(() => void (zlib.crc32 = own));
  zlib.crc32 = undefined;
  expect(crc32(Buffer.from("123456789"))).toBe(0xcbf43926);
});

test("runs are decoded at any width, with or without their padding", () => {
  expect([...readRuns(Uint8Array.of(4, 7, 3, 0x88, 0xc6), 3, 7, 8)]).toEqual([7, 7, 0, 1, 2, 3, 4]);
  expect([...readRuns(Uint8Array.of(3, 1, 0, 0, 0xe0, 0, 0, 0, 8), 30, 2, 2 ** 30)]).toEqual([
    2 ** 29 + 1,
    2 ** 29 + 3,
  ]);
});

test("LZ4 is unpacked with Hadoop's framing or without, and never padded", () => {
  const block = [0x30, 1, 2, 3];
  const framed = [0, 0, 0, 3, 0, 0, 0, 4, ...block];
  const unpack = (bytes, length) => [...unpackLz4(Uint8Array.from(bytes), length, decompressLz4Raw)];
  expect(unpack(block, 3)).toEqual([1, 2, 3]);
  expect(unpack([...framed, ...framed], 6)).toEqual([1, 2, 3, 1, 2, 3]);
  expect(() => unpack(block, 4)).toThrow(/size/);
  expect(() => unpack(block.slice(0, 3), 3)).toThrow(/size/);
});
