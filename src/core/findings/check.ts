import type { Exhibit } from "../report/report";
import { formatNumber } from "../report/words";
import type { Case } from "./case";

/** One kind of fault. */
export interface Check {
  id: string;
  /** The fault in a few words. */
  title: string;
  plot: Exhibit;
  /** The fewest rows on which the check means anything. */
  minRows: number;
  /** Whether it is a plain rule, with no statistical test. */
  isRule?: boolean;
  /** Whether a weak segment can cause this, so that it must show in the other rows too. */
  mayComeFromSegment?: boolean;
  /** What the table lacks for this check, if anything. */
  needs?(subject: Case): string | undefined;
  detect(subject: Case): Detection | undefined;
}

export interface Detection {
  text: string;
  advice: string;
  /** Roughly the share of the squared error at stake. Above 1 for a fault that puts the whole model in doubt. */
  importance: number;
  /** The view that shows this case of the fault, if not the usual one. */
  plot?: Exhibit;
  /** Says which other faults are only symptoms of this one. */
  explains?: (id: string) => boolean;
}

/** A fault in the mean must hold this share of the squared error, and one in the spread reach this ratio. */
export const MIN_SHARE = 0.04;
export const MIN_RATIO = 1.3;

/** The figures in a finding are estimates, and three digits say enough. */
export const about = (value: number) => formatNumber(value, 3);

export function percent(share: number): string {
  if (share > 0.999 && share < 1) return "over 99.9%";
  return `${Number((100 * share).toFixed((share > 0.99 && share < 1) || share < 0.01 ? 1 : 0))}%`;
}

export function needsVariation({ summary }: Case): string | undefined {
  return summary.actualIsConstant ? "actual values that vary" : undefined;
}

export function needsOrder({ sample }: Case): string | undefined {
  return sample.data.order ? undefined : "an order column";
}

export function needsSteps(subject: Case): string | undefined {
  return needsOrder(subject) ?? (subject.hasSteps ? undefined : "one row for each time in each series");
}
