import { gunzipSync } from "node:zlib";
import type { CompressionCodec, Compressors } from "hyparquet";

const loaded: Compressors = { GZIP: (input, length) => gunzipSync(input, { maxOutputLength: length + 1 }) };

/** Decompressors for these codecs. Each is loaded when a file first needs it. */
export async function loadCodecs(chunks: { codec: CompressionCodec }[]): Promise<Compressors> {
  for (const { codec } of chunks) {
    if (codec === "UNCOMPRESSED" || loaded[codec]) continue;
    loaded[codec] = codec === "ZSTD" ? await loadZstd() : (await import("hyparquet-compressors")).compressors[codec];
  }
  return loaded;
}

/** The reference decoder as WebAssembly takes under half the time of the one in hyparquet-compressors. */
async function loadZstd(): Promise<Compressors["ZSTD"]> {
  const decoder = new (await import("zstddec")).ZSTDDecoder();
  await decoder.init();
  return (input, length) => decoder.decode(input, length);
}
