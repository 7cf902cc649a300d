import { randomUUID } from "node:crypto";
import { access, constants, realpath, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../../core/report/outcome";
import { isSameFile, statusOf, type PathOrDescriptor } from "./file-identity";

type Chunk = string | Uint8Array;
export type FileContent = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

const CAUSES: Record<string, string> = {
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EBUSY: "another program has it open",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EFBIG: "the file would pass its size limit",
  EBADF: "it is not open for writing",
  ENAMETOOLONG: "its name is too long",
};

export const causeOf = ({ code = "", message }: NodeJS.ErrnoException) => CAUSES[code] ?? message;

export const cannotWrite = (path: string, cause: string) =>
  new InputError(`Cannot write "${path}": ${cause}. Choose another path.`);

/** An error that is not the file system's came from the content, and is left as it is. */
function explained(path: string, error: unknown): unknown {
  const failure = error as NodeJS.ErrnoException;
  return failure.syscall ? cannotWrite(path, causeOf(failure)) : error;
}

const followLinks = (path: string) => realpath(path).catch(() => resolve(path));

function withAncestors(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [path] : [path, ...withAncestors(parent)];
}

async function checkedTarget(path: string, inputs: PathOrDescriptor[]): Promise<string> {
  const target = await followLinks(path);
  const folder = await followLinks(dirname(target));
  const sources = await Promise.all(
    inputs.map(async (input) => ({
      real: typeof input === "string" ? await followLinks(input) : undefined,
      status: await statusOf(input),
    })),
  );
  for (const place of [target, ...withAncestors(folder)]) {
    const status = await statusOf(place);
    if (sources.some((source) => source.real === place || isSameFile(source.status, status)))
      throw cannotWrite(path, place === target ? "it is the input" : "it is inside the input");
    // A rename would replace a device or a pipe, not write to it.
    if (place === target && status && !status.isFile())
      throw cannotWrite(path, status.isDirectory() ? "it is a folder" : "it is not an ordinary file");
  }
  await access(join(folder, "/"), constants.W_OK).catch((error: unknown) => {
    throw explained(path, error);
  });
  return target;
}

/** Throws the `InputError` that `writeOutput` would, as far as can be known before any work is done. */
export async function checkOutput(path: string, inputs: PathOrDescriptor[]): Promise<void> {
  await checkedTarget(path, inputs);
}

/**
 * Writes the whole of `content` or nothing, and never over or inside one of `inputs`, which are files or folders.
 * `signal` stops it between chunks.
 */
export async function writeOutput(
  path: string,
  content: FileContent,
  inputs: PathOrDescriptor[],
  signal?: AbortSignal,
): Promise<void> {
  const target = await checkedTarget(path, inputs);
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    // A private file stays private when it is replaced.
    const mode = Number((await statusOf(target))?.mode ?? 0o666) & 0o777;
    await writeFile(draft, content, { flag: "wx", mode, signal });
    signal?.throwIfAborted();
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw explained(path, error);
  }
}
