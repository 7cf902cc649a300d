import { addAbortListener } from "node:events";
import type { Uri } from "vscode";
import { InputError } from "../../core/report/outcome";
import { runPython } from "./jupyter";
import kernelReader from "./kernel_reader.py" with { type: "text" };
import type { Variable } from "./variable-choices";

const MAX_FRAME_BYTES = 1e9;
const END_OF_PIECE = Uint8Array.of(0);

/** One frame or two vectors by name; or the frame behind an output, as a numbered result or else by name. */
export type FrameRequest = { kind: "variables"; names: string[] } | { kind: "output"; result?: number; name?: string };

interface Reply {
  answer: Uint8Array;
  /** What to add to the request to get the next piece, if there is one. */
  rest?: object;
}

export async function listVariables(notebook: Uri): Promise<Variable[]> {
  return decode<{ variables: Variable[] }>((await ask(notebook, { kind: "list" })).answer).variables;
}

/**
 * The frame is left for a worker to decode. It comes in short requests, so that the kernel is soon free once `signal`
 * fires. The promise is then rejected at once, with the signal's reason.
 */
export async function fetchFrame(notebook: Uri, request: FrameRequest, signal?: AbortSignal): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for (let rest: Reply["rest"] = {}; rest;) {
    signal?.throwIfAborted();
    const reply: Reply = await unlessAborted(ask(notebook, { ...request, ...rest }, signal), signal);
    if ((size += reply.answer.length) > MAX_FRAME_BYTES) {
      throw new InputError(
        "The table is over 1 GB, which is the limit from a kernel. Keep only the columns that you need.",
      );
    }
    pieces.push(reply.answer, END_OF_PIECE);
    rest = reply.rest;
  }
  return Buffer.concat(pieces);
}

function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const listener = signal && addAbortListener(signal, () => reject(signal.reason as Error));
    void work.then(resolve, reject).finally(() => listener?.[Symbol.dispose]());
  });
}

async function ask(notebook: Uri, request: FrameRequest | { kind: "list" }, signal?: AbortSignal): Promise<Reply> {
  // In base64, no name can be taken for code. With its own globals, the script leaves nothing in the user's.
  const literal = (text: string) => `__import__("base64").b64decode("${Buffer.from(text).toString("base64")}")`;
  const code = `__import__("builtins").exec(${literal(kernelReader)}, {"REQUEST": ${literal(JSON.stringify(request))}})`;
  const items = await runPython(notebook, code, signal);
  const [answer, rest, refusal] = ["answer", "rest", "refusal"].map(
    (kind) => items.find(({ mime }) => mime === `application/vnd.residual-lens.${kind}+json`)?.data,
  );
  if (answer) return { answer, rest: rest && decode<object>(rest) };
  throw new InputError(
    refusal
      ? decode<{ message: string }>(refusal).message
      : "The kernel gave no answer. It may have been interrupted or restarted. Try again.",
  );
}

function decode<Answer>(bytes: Uint8Array): Answer {
  return JSON.parse(new TextDecoder().decode(bytes)) as Answer;
}
