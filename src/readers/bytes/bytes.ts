import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { InputError } from "../../core/report/outcome";
import type { ByteSource } from "../source";

/** Bytes that can be read at any offset. It is plain data, so that any thread can read them. */
export type Bytes = { size: number } & ({ path: string; ending: Uint8Array } | { memory: Uint8Array });

/** A file this small is read at once, and later changes to it cannot mix two versions. */
const SNAPSHOT_BYTES = 4 << 20;
const ENDING_BYTES = 4096;

const REMEDIES: Record<string, string> = {
  ENOENT: "The file does not exist. Check the path: it may have been moved or deleted.",
  ENOTDIR: "The file does not exist. Check the path.",
  EACCES: "There is no permission to read the file. Change its permissions, or evaluate a copy.",
  EPERM: "There is no permission to read the file. Change its permissions, or evaluate a copy.",
  EBUSY: "Another program has locked the file. Close it there, and try again.",
};

function explainingFileErrors<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explainFileError(error as Error);
  }
}

export function explainFileError(error: NodeJS.ErrnoException): Error {
  const { code, syscall, message } = error;
  if (!code || !syscall) return error;
  return new InputError(REMEDIES[code] ?? `The file cannot be read (${message}). Check the path and the disk.`);
}

export function isFolder(path: string): boolean {
  return explainingFileErrors(() => statSync(path).isDirectory());
}

/** Memory that is worth several threads is shared, or each job would copy all of it. */
export function inMemory(given: Uint8Array, maxUnshared = SNAPSHOT_BYTES): Bytes {
  if (given.length <= maxUnshared || given.buffer instanceof SharedArrayBuffer)
    return { size: given.length, memory: given };
  const memory = new Uint8Array(new SharedArrayBuffer(given.length));
  memory.set(given);
  return { size: memory.length, memory };
}

export function openBytes(source: ByteSource, snapshotBytes = SNAPSHOT_BYTES): Bytes {
  if (source.kind === "bytes") return inMemory(source.bytes);
  const { path } = source;
  return explainingFileErrors(() => {
    const { size } = statSync(path);
    if (size <= Math.max(snapshotBytes, ENDING_BYTES)) return inMemory(readFileSync(path));
    return { size, path, ending: readFile(path, size - ENDING_BYTES, size) };
  });
}

/** `spent` is an earlier result that is no longer needed. Its memory is used again, since fresh pages are slow to come by. */
export function readBytes(bytes: Bytes, start: number, end: number, spent?: Uint8Array): Uint8Array {
  const stop = Math.min(end, bytes.size);
  return "memory" in bytes ? bytes.memory.subarray(start, stop) : readFile(bytes.path, start, stop, spent);
}

/** Refuses a file that was rewritten since it was opened. One that only grew still holds the rows that were seen. */
export function checkUnchanged(bytes: Bytes): void {
  if ("memory" in bytes) return;
  if (Buffer.compare(readBytes(bytes, bytes.size - ENDING_BYTES, bytes.size), bytes.ending) !== 0) throw changed();
}

function changed(): InputError {
  return new InputError("The file changed while it was being read. Evaluate it again once it is written.");
}

/** Opens the file each time: on Windows a handle that is held would stop a script from replacing it. */
function readFile(path: string, start: number, end: number, spent?: Uint8Array): Uint8Array {
  return explainingFileErrors(() => {
    const length = Math.max(0, end - start);
    const buffer =
      spent && spent.buffer.byteLength >= length
        ? Buffer.from(spent.buffer, 0, length)
        : Buffer.allocUnsafeSlow(length);
    const descriptor = openSync(path, "r");
    try {
      for (let filled = 0; filled < buffer.length;) {
        const count = readSync(descriptor, buffer, filled, buffer.length - filled, start + filled);
        if (count === 0) throw changed();
        filled += count;
      }
      return buffer;
    } finally {
      closeSync(descriptor);
    }
  });
}
