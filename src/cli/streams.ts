import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import type { Writable } from "node:stream";
import { InputError } from "../core/report/outcome";

export const [STDIN, STDOUT] = [0, 1];

/** A reader that has seen enough, such as `head`, closes the pipe. Windows may call that EOF. */
const CLOSED_PIPE = ["EPIPE", "EOF"];

async function writeAll(stream: Writable & { fd: number }, text: string): Promise<void> {
  // Pipes and terminals are sockets. Node's stream for a file takes a short write for a whole one.
  if (!(stream instanceof Socket)) return writeFileSync(stream.fd, text);
  // The callback gets the error, but the event would be thrown if it had no listener.
  if (stream.listenerCount("error") === 0) stream.on("error", () => {});
  return new Promise((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve())));
}

/** Writes all of `text` to standard output, or throws an `InputError` with the cause. */
export async function print(text: string): Promise<void> {
  try {
    await writeAll(process.stdout, text);
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    if (CLOSED_PIPE.includes(failure.code ?? "")) return;
    const { causeOf } = await import("../engine/files/write-file");
    throw new InputError(`Cannot write all of the output: ${causeOf(failure)}. Send it somewhere else.`);
  }
}

/** Never fails: there is nowhere left to say so, and the exit code must still tell the result. */
export const printToStderr = (text: string): Promise<void> => writeAll(process.stderr, text).catch(() => {});
