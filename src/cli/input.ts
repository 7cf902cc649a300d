import { resolve, sep } from "node:path";
import { InputError } from "../core/report/outcome";
import type { Input } from "../engine/input";
import { shortNames } from "../engine/files/short-names";
import { MAX_BYTES_IN_MEMORY, tooLargeForMemory } from "../readers/limits";
import type { Source } from "../readers/source";

export async function inputOf(files: string[], truth?: string): Promise<Input> {
  if (files.length === 1 && truth === undefined) return sourceOf(files[0]);
  const paths = truth === undefined ? files : [...files, truth];
  const named = await Promise.all(
    shortNames(paths.map((path) => resolve(path).split(sep))).map(async (name, at) => ({
      name,
      source: await sourceOf(paths[at]),
    })),
  );
  return { kind: "joined", predictions: named.slice(0, files.length), truth: named.at(files.length) };
}

async function sourceOf(file: string): Promise<Source> {
  if (file !== "-") return { kind: "file", path: file };
  if (process.stdin.isTTY) throw new InputError("Nothing is piped to standard input. Pipe a table in, or give a file.");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_BYTES_IN_MEMORY) throw tooLargeForMemory();
    chunks.push(chunk);
  }
  return { kind: "bytes", bytes: Buffer.concat(chunks) };
}
