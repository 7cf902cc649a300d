import { InputError } from "../core/outcome";
import { MAX_BYTES_IN_MEMORY, tooLargeForMemory } from "../readers/limits";
import type { Source } from "../readers/source";

export async function sourceOf(file: string): Promise<Source> {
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
