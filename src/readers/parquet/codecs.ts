import { brotliDecompressSync, gunzipSync } from "node:zlib";
import type { CompressionCodec, Compressors } from "hyparquet";
import { readVarInt } from "hyparquet/src/thrift.js";
import { checkUnpackedSize } from "./damage";
import { unpackLz4 } from "./lz4";
import { readerOf } from "./runs";

const loaded: Compressors = {
  GZIP: (input, length) => gunzipSync(input, { maxOutputLength: length + 1 }),
  BROTLI: (input, length) => brotliDecompressSync(input, { maxOutputLength: length + 1 }),
};

/** Decompressors for these codecs. Each is loaded when a file first needs it. */
export async function loadCodecs(chunks: { codec: CompressionCodec }[]): Promise<Compressors> {
  for (const { codec } of chunks) {
    if (codec === "UNCOMPRESSED" || loaded[codec]) continue;
    loaded[codec] = codec === "ZSTD" ? await loadZstd() : await loadChecked(codec);
  }
  return loaded;
}

/** These decoders give as many bytes as they are asked for, whatever the input holds. */
async function loadChecked(codec: CompressionCodec): Promise<Compressors[CompressionCodec]> {
  const { decompressLz4Raw, compressors } = await import("hyparquet-compressors");
  if (codec === "LZ4" || codec === "LZ4_RAW") return (input, length) => unpackLz4(input, length, decompressLz4Raw);
  const snappy = compressors.SNAPPY;
  if (codec !== "SNAPPY" || !snappy) return undefined;
  return (input, length) => {
    checkUnpackedSize(readVarInt(readerOf(input)), length);
    return snappy(input, length);
  };
}

/** The reference decoder as WebAssembly takes under half the time of the one in hyparquet-compressors. */
async function loadZstd(): Promise<Compressors["ZSTD"]> {
  const decoder = new (await import("zstddec")).ZSTDDecoder();
  await decoder.init();
  return (input, length) => decoder.decode(input, length);
}
