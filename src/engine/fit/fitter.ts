import { addBaseline } from "./baseline";
import { fitTable } from "./fit";
import type { FitJob, FittedTable } from "./fitted-table";

/** Keeps the latest fit, so that a filter or a new set of metrics does not repeat it. */
export class Fitter {
  private latest: { key: string; source: FitJob["store"]; fitted: FittedTable } | undefined;

  async fit(job: FitJob): Promise<FittedTable> {
    const { fit, filter = [], where = [], predictors } = job.options;
    const key = JSON.stringify({ ...job.options, filter: undefined, where: undefined, metrics: undefined });
    if (this.latest?.key !== key || this.latest.source !== job.store) {
      this.latest = { key, source: job.store, fitted: await (fit ? fitTable(job, fit) : addBaseline(job)) };
    }
    const { fitted } = this.latest;
    // The fit's predictors were spent on all its rows, so they do not adjust the R² of a part.
    return filter.length + where.length > 0 ? { ...fitted, choices: { ...fitted.choices, predictors } } : fitted;
  }
}
