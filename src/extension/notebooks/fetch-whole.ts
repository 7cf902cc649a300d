import type { Uri } from "vscode";
import { InputError, type CutQuestion } from "../../core/report/outcome";
import { NoKernelError } from "./jupyter";
import { fetchFrame } from "./kernel-requests";

/** The frame behind a cut output. A cell that has not run has no `executionOrder`, and no result has the number 0. */
export async function fetchWhole(
  notebook: Uri,
  cut: CutQuestion,
  executionOrder: number | undefined,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  if (!cut.isResult && cut.variable === undefined) {
    throw new InputError("No variable is known to hold the whole table. Assign it to one, and use Evaluate Variable.");
  }
  const result = cut.isResult ? (executionOrder ?? 0) : undefined;
  try {
    return await fetchFrame(notebook, { kind: "output", result, name: cut.variable }, signal);
  } catch (error) {
    throw error instanceof NoKernelError ? new InputError(error.message, { ...cut, needsKernel: true }) : error;
  }
}
