import type { FitChoice } from "../../core/choices/choices";
import type { Options } from "../../core/choices/options";
import { InputError } from "../../core/report/outcome";
import { fitQuestion, planBaseline, planFit } from "../../roles/fit/fit-plan";
import type { Settled } from "../../roles/plan";
import { addBaseline } from "./baseline";
import { fitTable } from "./fit";
import type { FitJob, FittedTable } from "./fitted-table";

/** Keeps the latest fits, with rows left out and without, so that a filter or a new set of metrics repeats neither. */
export class Fitter {
  private readonly latest = new Map<boolean, { key: string; source: FitJob["store"]; fitted: FittedTable }>();

  async fit(job: FitJob, options: Options, settled?: Settled): Promise<FittedTable> {
    const key = JSON.stringify({ ...options, filter: undefined, where: undefined, metrics: undefined });
    const known = this.latest.get(!options.leaveOut);
    if (known?.key === key && known.source === job.store) return known.fitted;
    const fitted = options.fit
      ? await fitOrAsk(job, options, options.fit)
      : await addBaseline(job, planBaseline(job.columns, options, settled));
    this.latest.set(!options.leaveOut, { key, source: job.store, fitted });
    return fitted;
  }
}

/** A refusal asks for the target and features, since changing those is the usual remedy. */
async function fitOrAsk(job: FitJob, options: Options, choice: FitChoice): Promise<FittedTable> {
  try {
    return await fitTable(job, planFit(job.columns, options, choice));
  } catch (error) {
    if (!(error instanceof InputError) || error.question?.kind === "decimal") throw error;
    throw new InputError(error.message, fitQuestion(job.columns, options, choice));
  }
}
