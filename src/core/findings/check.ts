import { Summary } from "../metrics/summary";
import type { Exhibit, Finding } from "../report/report";
import type { FoundSegment } from "../segments/search";
import type { Case } from "./case";

/** One kind of fault. */
export interface Check {
  id: string;
  /** The fault in a few words. */
  title: string;
  /** What the list of checks calls it, where several go by one name. */
  listedAs?: string;
  /** The default is a pattern. */
  kind?: Finding["kind"];
  plot: Exhibit;
  /** The fewest rows on which the check means anything. */
  minRows: number;
  /** Whether it is a plain rule, with no statistical test. */
  isRule?: boolean;
  /** Whether it sees the dominant outliers too. The others leave those out, so their figures differ from the metrics. */
  seesOutliers?: boolean;
  /** Whether it is about something that no other fault can explain. */
  isIndependent?: boolean;
  /** For a check of a pattern in the errors: their size, which must be more than rounding error. */
  errorSize?(summary: Summary): number;
  /** For a fault that a weak segment can cause: whether it shows in the `rest` of the rows too. */
  recursIn?(rest: Case, subject: Case): boolean;
  /** A check that does not apply is not listed at all. */
  appliesTo?(subject: Case): boolean;
  /** What the table lacks for this check, if anything. */
  needs?(subject: Case): string | undefined;
  detect(subject: Case): Detection | undefined;
}

export interface Detection extends Pick<Finding, "text" | "advice" | "headline" | "columns" | "lag" | "repair"> {
  /** Roughly the share of the squared error at stake. Above 1 for a fault that puts the whole model in doubt. */
  importance: number;
  /** If this case of it is not of the usual kind. */
  kind?: Finding["kind"];
  /** The view that shows this case of the fault, if not the usual one. */
  plot?: Exhibit;
  /** Says which other faults are only symptoms of this one. */
  explains?: (id: string) => boolean;
  /** The rows that the fault lies in, which may be the cause of others. */
  segments?: FoundSegment[];
}

export const residualSd = ({ residualSquares, weight }: Summary) => Math.sqrt(residualSquares / weight);

/** What most checks of a pattern in the residuals have in common. */
export const RESIDUAL_PATTERN = {
  errorSize: residualSd,
  recursIn(this: Check, rest: Case) {
    return this.detect(rest) !== undefined;
  },
};

export function needsVariation({ summary }: Case): string | undefined {
  return summary.actualIsConstant ? "actual values that vary" : undefined;
}

export function needsOrder({ sample }: Case): string | undefined {
  return sample.data.order ? undefined : "an order column";
}

export function needsSteps(subject: Case): string | undefined {
  return (
    needsOrder(subject) ??
    (subject.summary.options.steps?.flaw ? "one actual value for each time in each series" : undefined)
  );
}
