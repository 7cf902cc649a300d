import { addBaseline } from "./baseline";
import { fitTable } from "./fit";
import type { FitJob, FittedTable } from "./fitted-table";

/** Keeps the latest fits, with rows left out and without, so that a filter or a new set of metrics repeats neither. */
export class Fitter {
  private readonly latest = new Map<boolean, { key: string; source: FitJob["store"]; fitted: FittedTable }>();

  async fit(job: FitJob): Promise<FittedTable> {
    const { fit, filter = [], where = [], predictors, leaveOut } = job.options;
    const key = JSON.stringify({ ...job.options, filter: undefined, where: undefined, metrics: undefined });
    const known = this.latest.get(!leaveOut);
    const isKnown = known?.key === key && known.source === job.store;
    const fitted = isKnown ? known.fitted : await (fit ? fitTable(job, fit) : addBaseline(job));
    this.latest.set(!leaveOut, { key, source: job.store, fitted });
    // The fit's predictors were spent on all its rows, so they do not adjust the R² of a part.
    return filter.length + where.length > 0 ? { ...fitted, choices: { ...fitted.choices, predictors } } : fitted;
  }
}
