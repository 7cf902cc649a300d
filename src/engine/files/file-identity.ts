import { fstat, stat, type BigIntStats } from "node:fs";
import { promisify } from "node:util";

/** A descriptor stands for a standard stream, which has no path on Windows. */
export type PathOrDescriptor = string | number;

export function statusOf(file: PathOrDescriptor): Promise<BigIntStats | undefined> {
  const options = { bigint: true } as const;
  const status = typeof file === "number" ? promisify(fstat)(file, options) : promisify(stat)(file, options);
  return status.catch(() => undefined);
}

/** Device and inode see through links and letter case. Some network drives number every file 0. */
export const isSameFile = (a?: BigIntStats, b?: BigIntStats) =>
  !!a && !!b && a.ino !== 0n && a.ino === b.ino && a.dev === b.dev;
