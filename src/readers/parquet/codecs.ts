import { brotliDecompressSync, gunzipSync } from "node:zlib";
import type { CompressionCodec, Compressors } from "hyparquet";
import { readVarInt } from "hyparquet/src/thrift.js";
import { hadoopLz4Size, lz4Size } from "./lz4";
import { readerOf } from "./runs";

const loaded: Compressors = {
  GZIP: (input, length) => gunzipSync(input, { maxOutputLength: length + 1 }),
  BROTLI: (input, length) => brotliDecompressSync(input, { maxOutputLength: length + 1 }),
};

/** For the decoders that give as many bytes as they are asked for, whatever the input holds. */
const TRUE_SIZES: Partial<Record<CompressionCodec, (input: Uint8Array) => number>> = {
  SNAPPY: (input) => readVarInt(readerOf(input)),
  LZ4: hadoopLz4Size,
  LZ4_RAW: lz4Size,
};

/** Decompressors for these codecs. Each is loaded when a file first needs it. */
export async function loadCodecs(chunks: { codec: CompressionCodec }[]): Promise<Compressors> {
  for (const { codec } of chunks) {
    if (codec === "UNCOMPRESSED" || loaded[codec]) continue;
    loaded[codec] = codec === "ZSTD" ? await loadZstd() : await loadChecked(codec);
  }
  return loaded;
}

async function loadChecked(codec: CompressionCodec): Promise<Compressors[CompressionCodec]> {
  const [decode, sizeOf] = [(await import("hyparquet-compressors")).compressors[codec], TRUE_SIZES[codec]];
  if (!decode || !sizeOf) return undefined;
  return (input, length) => {
    if (sizeOf(input) !== length) throw new Error("a page does not unpack to the size that its header says");
    return decode(input, length);
  };
}

/** The reference decoder as WebAssembly takes under half the time of the one in hyparquet-compressors. */
async function loadZstd(): Promise<Compressors["ZSTD"]> {
  const decoder = new (await import("zstddec")).ZSTDDecoder();
  await decoder.init();
  return (input, length) => decoder.decode(input, length);
}
