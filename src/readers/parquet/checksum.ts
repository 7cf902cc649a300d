import zlib from "node:zlib";

/** Node has `crc32` from 20.15. Before that, the same sum is found at the end of a gzip stream. */
export function crc32(bytes: Uint8Array): number {
  if (zlib.crc32) return zlib.crc32(bytes);
  const stream = zlib.gzipSync(bytes, { level: 0 });
  return stream.readUInt32LE(stream.length - 8);
}
