import type { Uri } from "vscode";
import { InputError } from "../../core/outcome";
import { runPython } from "./jupyter";
import kernelReader from "./kernel_reader.py" with { type: "text" };
import type { Variable } from "./variable-choices";

const ANSWER_TYPE = "application/vnd.residual-lens.answer+json";
const REFUSAL_TYPE = "application/vnd.residual-lens.refusal+json";

/** One frame or two vectors by name; or the frame behind an output, as a numbered result or else by name. */
export type FrameRequest = { kind: "variables"; names: string[] } | { kind: "output"; result?: number; name?: string };

export async function listVariables(notebook: Uri): Promise<Variable[]> {
  return decode<{ variables: Variable[] }>(await ask(notebook, { kind: "list" })).variables;
}

/** The answer is left for a worker to decode. */
export function fetchFrame(notebook: Uri, request: FrameRequest, signal?: AbortSignal): Promise<Uint8Array> {
  signal?.throwIfAborted();
  return ask(notebook, request);
}

async function ask(notebook: Uri, request: FrameRequest | { kind: "list" }): Promise<Uint8Array> {
  // In base64, no name can be taken for code. With its own globals, the script leaves nothing in the user's.
  const literal = (text: string) => `__import__("base64").b64decode("${Buffer.from(text).toString("base64")}")`;
  const code = `__import__("builtins").exec(${literal(kernelReader)}, {"REQUEST": ${literal(JSON.stringify(request))}})`;
  const items = await runPython(notebook, code);
  const find = (type: string) => items.find(({ mime }) => mime === type)?.data;
  const [answer, refusal] = [find(ANSWER_TYPE), find(REFUSAL_TYPE)];
  if (answer) return answer;
  throw new InputError(
    refusal
      ? decode<{ message: string }>(refusal).message
      : "The kernel gave no answer. It may have been interrupted or restarted. Try again.",
  );
}

function decode<Answer>(bytes: Uint8Array): Answer {
  return JSON.parse(new TextDecoder().decode(bytes)) as Answer;
}
