import type { Options } from "../../core/choices/options";
import { InputError, MissingColumnError, type Outcome, type Progress } from "../../core/report/outcome";
import type { Evaluator } from "../evaluator";

/** An evaluation's result as plain data. An error that is not the input's fault is thrown on. */
export async function outcomeOf(
  evaluator: Evaluator,
  options: Options,
  onProgress?: (progress: Progress) => void,
): Promise<Outcome> {
  try {
    const report = await evaluator.evaluate(options, onProgress);
    return { kind: "report", report, trace: evaluator.trace };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const missingColumn = error instanceof MissingColumnError ? error.column : undefined;
    return { kind: "refusal", message: error.message, question: error.question, missingColumn };
  }
}
